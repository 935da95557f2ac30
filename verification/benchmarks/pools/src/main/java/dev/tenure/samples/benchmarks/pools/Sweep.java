package dev.tenure.samples.benchmarks.pools;

import dev.tenure.samples.benchmarks.harness.Scene;

/** One operation moves one body. */
final class Sweep extends BodyWork<Bodies> {
  Sweep(Bodies bodies, Scene scene) {
    super(bodies, scene);
  }

  @Override
  public void run() {
    bodies.sweep();
  }
}
