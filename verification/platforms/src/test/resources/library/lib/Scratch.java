package lib;

import dev.tenure.lifetime.Reclaims;
import dev.tenure.pool.FramePool;

public final class Scratch {
  public static void inferredEnd(FramePool<float[]> pool) {
    pool.reset();
  }

  public static void declaredEnd(@Reclaims FramePool<float[]> pool) {
    pool.reset();
  }

  public static float first(float[] values) {
    return values[0];
  }
}
