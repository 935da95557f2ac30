package dev.tenure.samples.benchmarks.report;

import java.util.List;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;

/**
 * The figures of one trial, for each operation.
 *
 * @param nanos the median of all iterations
 * @param spread half the distance between their quartiles, as a part of the median
 * @param bytes the mean garbage
 */
record Timing(double nanos, double spread, double bytes) {
  /** One iteration. */
  record Sample(double nanos, double bytes) {}

  /** Less than this is the harness's own garbage: the smallest object has 16 bytes. */
  private static final double NO_GARBAGE = 0.005;

  static Timing of(List<Sample> samples) {
    DescriptiveStatistics times =
        new DescriptiveStatistics(samples.stream().mapToDouble(Sample::nanos).toArray());
    double median = times.getPercentile(50);
    return new Timing(
        median,
        (times.getPercentile(75) - times.getPercentile(25)) / 2 / median,
        samples.stream().mapToDouble(Sample::bytes).average().orElseThrow());
  }

  boolean makesGarbage() {
    return bytes >= NO_GARBAGE;
  }
}
