package dev.tenure.samples.benchmarks.pools;

import dev.tenure.samples.benchmarks.harness.Scene;
import dev.tenure.samples.benchmarks.harness.Workload;

/** Fills a library with bodies, and replaces them in random order. */
abstract class BodyWork<B extends Bodies> implements Workload {
  static final int ROUNDS = 4;
  private static final int AGING_BATCH = 1000;

  final B bodies;
  final Scene scene;
  final int[] order;

  BodyWork(B bodies, Scene scene) {
    this.bodies = bodies;
    this.scene = scene;
    order = scene.shuffled(ROUNDS);
    for (int key = 0; key < scene.objects(); key++) {
      bodies.add(key, key);
    }
    bodies.settle();
    for (int from = 0; scene.aged() && from < 2 * scene.inUse(); from += AGING_BATCH) {
      replace(from, Math.min(from + AGING_BATCH, 2 * scene.inUse()));
    }
  }

  final void replace(int from, int to) {
    for (int i = from; i < to; i++) {
      bodies.remove(order[i]);
    }
    bodies.settle();
    for (int i = from; i < to; i++) {
      bodies.add(order[i], i);
    }
    bodies.settle();
  }

  @Override
  public long checksum() {
    long sum = 0;
    for (int key = 0; key < scene.objects(); key++) {
      sum = 31 * sum + bodies.digestOf(key);
    }
    return sum;
  }

  @Override
  public void close() {
    bodies.close();
  }
}
