package com.example.shooter;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.Pool;

/** Vectors for short sums. No annotation says what these methods do: the checks infer it. */
final class Scratch {
  private final Pool<Vector2> vectors =
      new Pool<>() {
        @Override
        protected Vector2 newObject() {
          return new Vector2();
        }
      };

  Vector2 towards(float degrees) {
    return vectors.obtain().set(1, 0).rotateDeg(degrees);
  }

  void scale(Vector2 vector, float length) {
    vector.setLength(length);
    // Add vectors.free(vector); here, and Gun.java fails with UseAfterReclaim.
  }

  void release(Vector2 vector) {
    vectors.free(vector);
  }
}
