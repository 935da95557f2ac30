package lib;

import dev.tenure.pool.FramePool;

public final class Frames {
  public static void finish(FramePool<float[]> pool) {
    // pool.reset();
  }
}
