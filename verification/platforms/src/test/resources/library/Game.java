import dev.tenure.pool.FramePool;
import lib.Scratch;

final class Game {
  float afterAnInferredEnd(FramePool<float[]> pool) {
    float[] inferred = pool.obtainOrThrow();
    Scratch.inferredEnd(pool);
    return inferred[0];
  }

  float afterADeclaredEnd(FramePool<float[]> pool) {
    float[] declared = pool.obtainOrThrow();
    Scratch.declaredEnd(pool);
    return declared[0];
  }

  float correct(FramePool<float[]> pool) {
    return Scratch.first(pool.obtainOrThrow());
  }
}
