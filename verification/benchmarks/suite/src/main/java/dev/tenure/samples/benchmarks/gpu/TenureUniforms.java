package dev.tenure.samples.benchmarks.gpu;

import dev.tenure.rhi.RhiDevice;
import dev.tenure.rhi.RhiFactory;
import dev.tenure.rhi.TransientBuffer;
import dev.tenure.samples.benchmarks.harness.Scene;
import dev.tenure.samples.benchmarks.harness.Workload;
import dev.tenure.samples.benchmarks.memory.MemoryRehearsal;
import java.lang.foreign.MemorySegment;

/** Views of transient uniforms: one allocation and five setters for each block. */
class TenureUniforms implements Workload {
  private final RhiDevice device = RhiFactory.create();
  private final Draws draws;
  private MemorySegment latest = MemorySegment.NULL;

  TenureUniforms(Scene scene) {
    MemoryRehearsal.play();
    draws = new Draws(scene.batch());
  }

  InstanceView allocate(TransientBuffer uniforms) {
    return InstanceView.allocateOrThrow(uniforms);
  }

  @Override
  public void run() {
    TransientBuffer uniforms = device.transientBuffers().uniforms();
    Instance[] instances = draws.instances;
    int[] offsets = draws.offsets;
    device.beginFrame();
    for (int i = 0; i < instances.length; i++) {
      Instance instance = instances[i];
      InstanceView block = allocate(uniforms);
      block.setModel(instance.model());
      block.setTint(instance.tint());
      block.setLight(instance.light());
      block.setRoughness(instance.roughness());
      block.setMaterial(instance.material());
      offsets[i] = uniforms.lastOffset();
    }
    device.transientBuffers().flush();
    latest = uniforms.buffer().mapped();
    device.endFrame();
  }

  @Override
  public long checksum() {
    return draws.digest(latest);
  }

  @Override
  public void close() {
    device.close();
  }
}
