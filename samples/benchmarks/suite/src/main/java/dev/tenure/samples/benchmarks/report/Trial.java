package dev.tenure.samples.benchmarks.report;

import dev.tenure.samples.benchmarks.harness.Contestant;
import dev.tenure.samples.benchmarks.harness.Scene;

/** What one forked JVM measures. */
record Trial(Jdk jdk, Contestant contestant, Scene scene) {}
