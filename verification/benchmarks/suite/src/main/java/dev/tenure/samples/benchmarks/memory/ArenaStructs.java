package dev.tenure.samples.benchmarks.memory;

import static java.lang.foreign.ValueLayout.JAVA_FLOAT_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_INT_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_LONG_UNALIGNED;

import dev.tenure.samples.benchmarks.harness.Scene;
import dev.tenure.samples.benchmarks.harness.Workload;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;

/** A confined arena for each frame, and one allocation for each struct. */
final class ArenaStructs implements Workload {
  private final int count;

  ArenaStructs(Scene scene) {
    count = scene.batch();
  }

  @Override
  public void run() {
    try (Arena arena = Arena.ofConfined()) {
      for (int i = 0; i < count; i++) {
        fill(arena.allocate(32, 8), i);
      }
    }
  }

  /** Nothing outlives a run, so this digests a run of its own. */
  @Override
  public long checksum() {
    long sum = 0;
    try (Arena arena = Arena.ofConfined()) {
      for (int i = 0; i < count; i++) {
        MemorySegment sprite = arena.allocate(32, 8);
        fill(sprite, i);
        sum = Sprite.digest(sum, sprite);
      }
    }
    return sum;
  }

  private static void fill(MemorySegment sprite, int i) {
    sprite.set(JAVA_LONG_UNALIGNED, 0, i);
    sprite.set(JAVA_INT_UNALIGNED, 8, i);
    sprite.set(JAVA_INT_UNALIGNED, 12, 7);
    sprite.set(JAVA_FLOAT_UNALIGNED, 16, i);
    sprite.set(JAVA_FLOAT_UNALIGNED, 20, 1);
    sprite.set(JAVA_FLOAT_UNALIGNED, 24, 2);
    sprite.set(JAVA_FLOAT_UNALIGNED, 28, 3);
  }
}
