package dev.tenure.processor;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.Compiler;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import javax.tools.JavaFileObject;

/** Prints how processing time grows with the number of pooled types. See docs/verification.md. */
final class Scaling {
  private static final int RUNS = 8;
  private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

  private Scaling() {}

  public static void main(String[] args) {
    // Taking turns gives each count the same share of a warm JIT and of a busy machine.
    Map<Integer, Double> best = new TreeMap<>();
    for (int run = 0; run < RUNS; run++) {
      for (int types : new int[] {50, 100, 250, 500}) {
        best.merge(types, millis(types), Math::min);
      }
    }
    best.forEach(
        (types, millis) ->
            System.out.printf(
                "%3d types: %5.0f ms, %.1f ms each%n", types, millis, millis / types));
  }

  /** Each type holds the next one's handle, so every one of them has to wait for a later round. */
  private static double millis(int types) {
    List<JavaFileObject> sources =
        IntStream.range(0, types)
            .mapToObj(
                i ->
                    "package game; @Pooled record T%d(org.joml.Vector3f at, float life, Thread.State state, String name, T%dHandle next) {}"
                        .formatted(i, (i + 1) % types))
            .map(Build::source)
            .toList();
    long start = THREADS.getCurrentThreadCpuTime();
    Compilation compilation =
        Compiler.javac()
            .withProcessors(new TenureProcessor())
            .withOptions("-proc:only")
            .compile(sources);
    long nanos = THREADS.getCurrentThreadCpuTime() - start;
    if (compilation.generatedSourceFiles().size() != 3 * types) {
      throw new AssertionError(compilation.diagnostics());
    }
    return nanos / 1e6;
  }
}
