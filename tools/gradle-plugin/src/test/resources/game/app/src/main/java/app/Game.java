package app;

import dev.tenure.pool.FramePool;
import lib.Audio;
import lib.Frames;

final class Game {
  static Audio audio;

  float acrossProjects(FramePool<float[]> pool) {
    float[] ray = pool.obtainOrThrow();
    Frames.finish(pool);
    return ray[0];
  }

  float throughPrivateCode(FramePool<float[]> pool) {
    float[] bone = pool.obtainOrThrow();
    Middle.step(pool);
    return bone[0];
  }
}
