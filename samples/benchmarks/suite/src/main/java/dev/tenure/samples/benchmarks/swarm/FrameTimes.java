package dev.tenure.samples.benchmarks.swarm;

import com.sun.management.ThreadMXBean;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Locale;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;

/** Plays one match in a JVM of its own, and prints its line of the report's table. */
public final class FrameTimes {
  /** The columns of that line. */
  public static final List<String> COLUMNS =
      List.of(
          "Game",
          "Fewest particles",
          "Median ms",
          "99.9% ms",
          "Worst ms",
          "Bytes a frame",
          "Collections");

  private static final int PARTICLES = 100_000;

  private FrameTimes() {}

  /** Takes {@code Tenure} or any other name, for plain objects, and then the number of frames. */
  public static void main(String[] args) {
    try (Match match =
        args[0].equals("Tenure") ? new TenureMatch(PARTICLES, 1) : new PlainMatch(PARTICLES, 1)) {
      int frames = Integer.parseInt(args[1]);
      play(match, frames);
      System.out.println(args[0] + "\t" + play(match, frames));
    }
  }

  private static String play(Match match, int frames) {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    double[] millis = new double[frames];
    int fewest = Integer.MAX_VALUE;
    long collectionsBefore = collections();
    long bytesBefore = threads.getTotalThreadAllocatedBytes();
    for (int frame = 0; frame < frames; frame++) {
      long start = System.nanoTime();
      match.tick();
      millis[frame] = (System.nanoTime() - start) / 1e6;
      fewest = Math.min(fewest, match.liveParticles());
    }
    long bytes = threads.getTotalThreadAllocatedBytes() - bytesBefore;
    return line(millis, fewest, bytes, collections() - collectionsBefore);
  }

  static String line(double[] millis, int fewest, long bytes, long collections) {
    DescriptiveStatistics times = new DescriptiveStatistics(millis);
    return String.format(
        Locale.ROOT,
        "%,d\t%.2f\t%.2f\t%.2f\t%,.0f\t%d",
        fewest,
        times.getPercentile(50),
        times.getPercentile(99.9),
        times.getMax(),
        (double) bytes / millis.length,
        collections);
  }

  private static long collections() {
    return ManagementFactory.getGarbageCollectorMXBeans().stream()
        .mapToLong(GarbageCollectorMXBean::getCollectionCount)
        .sum();
  }
}
