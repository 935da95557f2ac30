package dev.tenure.samples.benchmarks.pools;

import dev.tenure.samples.benchmarks.harness.Scene;

/** One operation frees a body and, once the whole batch is free, makes another. */
final class Refill extends BodyWork<Bodies> {
  private int next;

  Refill(Bodies bodies, Scene scene) {
    super(bodies, scene);
  }

  @Override
  public void run() {
    replace(next, next + scene.batch());
    next = (next + scene.batch()) % order.length;
  }
}
