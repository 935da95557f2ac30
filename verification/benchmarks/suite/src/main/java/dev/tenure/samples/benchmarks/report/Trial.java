package dev.tenure.samples.benchmarks.report;

import dev.tenure.samples.benchmarks.harness.Contestant;
import dev.tenure.samples.benchmarks.harness.Scene;

/** What one forked JVM measures. Without escape analysis, only its garbage counts. */
record Trial(Jdk jdk, Contestant contestant, Scene scene, boolean escapeAnalysis) {
  Trial(Jdk jdk, Contestant contestant, Scene scene) {
    this(jdk, contestant, scene, true);
  }

  Trial withoutEscapeAnalysis() {
    return new Trial(jdk, contestant, scene, false);
  }
}
