package app;

import dev.tenure.pool.FramePool;

final class Inner {
  static int steps;

  static void step(FramePool<float[]> pool) {
    steps += 1;
    // pool.reset();
  }
}
