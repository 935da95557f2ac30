package dev.tenure.samples.benchmarks.harness;

/** One library's way to do the work of a row. */
public interface Workload extends AutoCloseable {
  /** Does {@link Scene#batch} operations. */
  void run();

  /** A digest of all work so far. Workloads that have done the same work give the same one. */
  long checksum();

  @Override
  default void close() {}
}
