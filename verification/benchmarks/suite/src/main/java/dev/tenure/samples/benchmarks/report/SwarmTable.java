package dev.tenure.samples.benchmarks.report;

import dev.tenure.samples.benchmarks.swarm.Frames;
import java.util.List;
import java.util.Locale;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;

/** The report's part on whole frames of the swarm game. */
final class SwarmTable {
  private static final double TARGET = 1.5;

  private SwarmTable() {}

  static String of(Frames tenure, Frames withoutEscapeAnalysis, Frames plain) {
    double ratio = Math.floor(100 * median(plain) / median(tenure)) / 100;
    // The JVM's own threads allocate a little, but one object in each frame would be 16 bytes.
    boolean clean = tenure.bytesAFrame() < 1 && withoutEscapeAnalysis.bytesAFrame() < 1;
    String verdict = ratio < TARGET ? "missed" : clean ? "met" : "missed: garbage";
    return Tables.table(
            List.of(
                "Game",
                "Fewest particles",
                "Median ms",
                "99.9% ms",
                "Worst ms",
                "Bytes a frame",
                "Collections"),
            List.of(
                cells("Tenure", tenure),
                cells("Tenure, no EA", withoutEscapeAnalysis),
                cells("plain objects", plain)))
        + "\nThe ratio of the medians is %s. Its target is %s: %s.\n"
            .formatted(Tables.times(ratio), Tables.times(TARGET), verdict);
  }

  private static List<String> cells(String game, Frames frames) {
    DescriptiveStatistics times = timesOf(frames);
    return List.of(
        game,
        String.format(Locale.ROOT, "%,d", frames.fewest()),
        String.format(Locale.ROOT, "%.2f", times.getPercentile(50)),
        String.format(Locale.ROOT, "%.2f", times.getPercentile(99.9)),
        String.format(Locale.ROOT, "%.2f", times.getMax()),
        String.format(Locale.ROOT, "%,.0f", frames.bytesAFrame()),
        String.valueOf(frames.collections()));
  }

  private static double median(Frames frames) {
    return timesOf(frames).getPercentile(50);
  }

  private static DescriptiveStatistics timesOf(Frames frames) {
    return new DescriptiveStatistics(
        frames.millis().stream().mapToDouble(Double::doubleValue).toArray());
  }
}
