package app;

import dev.tenure.pool.FramePool;

final class Spare {
  static void clear(FramePool<float[]> pool) {
    pool.reset();
    // new IllegalStateException();
  }
}
