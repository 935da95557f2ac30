package app;

import dev.tenure.pool.FramePool;

final class Middle {
  static void step(FramePool<float[]> pool) {
    Inner.step(pool);
  }
}
