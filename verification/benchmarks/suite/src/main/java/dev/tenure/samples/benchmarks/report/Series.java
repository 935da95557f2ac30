package dev.tenure.samples.benchmarks.report;

import dev.tenure.samples.benchmarks.harness.Contestant;
import dev.tenure.samples.benchmarks.harness.Scene;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One contestant's work at growing sizes. */
record Series(String work, Contestant contestant, List<Scene> scenes) {
  static final List<String> SIZES =
      List.of("10,000", "100,000", "1,000,000", "10,000 of 1,000,000");

  /** The control touches as few objects as the smallest size has, in the largest pool. */
  static Series of(
      String work, Contestant contestant, IntFunction<Scene> atSize, boolean withControl) {
    Stream<Scene> sizes = IntStream.of(10_000, 100_000, 1_000_000).mapToObj(atSize);
    Stream<Scene> control =
        withControl ? Stream.of(atSize.apply(1_000_000).touching(10_000)) : Stream.empty();
    return new Series(work, contestant, Stream.concat(sizes, control).toList());
  }
}
