package dev.tenure.samples.benchmarks.gpu;

import static java.lang.foreign.ValueLayout.JAVA_INT;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Vector3;
import java.lang.foreign.MemorySegment;

/** What a frame draws, and where each draw's block was put, as a renderer would note it. */
final class Draws {
  /** The members end here, and padding follows. */
  private static final int WRITTEN_BYTES = 100;

  final Instance[] instances;
  final int[] offsets;

  Draws(int count) {
    instances = new Instance[count];
    offsets = new int[count];
    for (int i = 0; i < count; i++) {
      instances[i] =
          new Instance(
              new Matrix4().setToTranslation(i, 1, 2),
              new Color(i % 7 / 7f, 0.5f, 0.25f, 1),
              new Vector3(3, i, 4),
              i % 5,
              i % 31);
    }
  }

  /** A digest of the blocks that a frame has left in a buffer. */
  long digest(MemorySegment buffer) {
    long sum = 0;
    for (int offset : offsets) {
      for (int at = 0; at < WRITTEN_BYTES && buffer.byteSize() > 0; at += Integer.BYTES) {
        sum = 31 * sum + buffer.get(JAVA_INT, offset + (long) at);
      }
    }
    return sum;
  }
}
