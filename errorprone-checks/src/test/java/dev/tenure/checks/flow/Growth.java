package dev.tenure.checks.flow;

import com.sun.management.ThreadMXBean;
import dev.tenure.checks.testing.Javac;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;

/** Measures how the checks' cost grows. Its name keeps it out of the build; run it by name. */
class Growth {
  private static final ThreadMXBean THREAD = (ThreadMXBean) ManagementFactory.getThreadMXBean();
  private static final int ROUNDS = 7;

  @Test
  void print() {
    measure("statements", LargePrograms::method, 5_000, 500, 1_000, 2_500, 5_000);
    measure("calls deep", LargePrograms::chain, 1_000, 100, 200, 500, 1_000);
  }

  /** The first size only warms up. Costs are medians, over a compile with no flow check on. */
  private static void measure(String unit, IntFunction<String> program, int... sizes) {
    for (int i = 0; i < sizes.length; i++) {
      String source = program.apply(sizes[i]);
      long[] time = new long[ROUNDS];
      long[] bytes = new long[ROUNDS];
      for (int round = 0; round < ROUNDS; round++) {
        long[] without = cost(() -> Javac.of(source).only().compile());
        long[] with = cost(() -> Javac.of(source).assertMarked());
        time[round] = with[0] - without[0];
        bytes[round] = with[1] - without[1];
      }
      if (i > 0) {
        System.out.printf(
            "%,6d %s: %6.1f ms, %6.1f MB allocated%n",
            sizes[i], unit, median(time) / 1e6, median(bytes) / 1e6);
      }
    }
  }

  private static long[] cost(Runnable compile) {
    long time = THREAD.getCurrentThreadCpuTime();
    long bytes = THREAD.getCurrentThreadAllocatedBytes();
    compile.run();
    return new long[] {
      THREAD.getCurrentThreadCpuTime() - time, THREAD.getCurrentThreadAllocatedBytes() - bytes
    };
  }

  private static long median(long[] values) {
    Arrays.sort(values);
    return values[values.length / 2];
  }
}
