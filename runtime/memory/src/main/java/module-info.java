/** Off-heap allocators and transient GPU buffers. */
module dev.tenure.memory {
  requires transitive dev.tenure.core;
  requires static jdk.jfr;

  exports dev.tenure.heap;
  exports dev.tenure.memory;
  exports dev.tenure.rhi;

  uses dev.tenure.rhi.RhiBackend;
}
