package dev.tenure.samples.benchmarks.swarm;

import com.sun.management.ThreadMXBean;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.util.Arrays;

/** Plays one match in a JVM of its own, and prints its {@link Frames}. */
public final class FrameTimes {
  private static final int PARTICLES = 100_000;

  private FrameTimes() {}

  /** Takes {@code Tenure} or any other name, for plain objects, and then the number of frames. */
  public static void main(String[] args) {
    try (Match match =
        args[0].equals("Tenure") ? new TenureMatch(PARTICLES, 1) : new PlainMatch(PARTICLES, 1)) {
      int frames = Integer.parseInt(args[1]);
      play(match, frames);
      System.out.println(play(match, frames).toLine());
    }
  }

  private static Frames play(Match match, int frames) {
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
    return new Frames(
        fewest, bytes, collections() - collectionsBefore, Arrays.stream(millis).boxed().toList());
  }

  private static long collections() {
    return ManagementFactory.getGarbageCollectorMXBeans().stream()
        .mapToLong(GarbageCollectorMXBean::getCollectionCount)
        .sum();
  }
}
