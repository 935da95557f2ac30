package dev.tenure.samples.benchmarks.memory;

import dev.tenure.samples.benchmarks.harness.Scene;
import dev.tenure.samples.benchmarks.harness.Workload;

/** Plain objects, kept in an array until the next frame, as a draw list keeps them. */
final class NewStructs implements Workload {
  private final Sprite[] sprites;

  NewStructs(Scene scene) {
    sprites = new Sprite[scene.batch()];
  }

  @Override
  public void run() {
    for (int i = 0; i < sprites.length; i++) {
      sprites[i] = new Sprite(i, i, 7, i, 1, 2, 3);
    }
  }

  @Override
  public long checksum() {
    long sum = 0;
    for (Sprite sprite : sprites) {
      sum = sprite.addTo(sum);
    }
    return sum;
  }
}
