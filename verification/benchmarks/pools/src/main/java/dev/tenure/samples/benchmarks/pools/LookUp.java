package dev.tenure.samples.benchmarks.pools;

import dev.tenure.samples.benchmarks.harness.Scene;

/** One operation finds a body by what its library uses for a handle, and reads one field. */
final class LookUp extends BodyWork<LookUp.Source> {
  /** Bodies that can be found by handle. */
  interface Source extends Bodies {
    /** Notes the handles of these keys, as a game keeps them in its other objects. */
    void aimAt(int[] keys);

    /** Adds up the bits of x over a range of those handles. A float sum would time the adder. */
    int sumOfX(int from, int to);
  }

  private int next;
  private long sum;

  LookUp(Source bodies, Scene scene) {
    super(bodies, scene);
    bodies.aimAt(order);
  }

  @Override
  public void run() {
    sum += bodies.sumOfX(next, next + scene.batch());
    next = (next + scene.batch()) % order.length;
  }

  @Override
  public long checksum() {
    return sum;
  }
}
