package dev.tenure.samples.benchmarks.pools;

import java.util.Arrays;

/** Bodies in one library. The caller knows each by a key below the count. */
interface Bodies extends AutoCloseable {
  float STEP = 1f / 64;

  /** Adds a body at (seed, 1, 2) with the velocity (3, seed, 4). */
  void add(int key, float seed);

  void remove(int key);

  /** Ends a series of adds or removes, for the libraries that put them off. */
  default void settle() {}

  /** Moves every body by {@link #STEP} times its velocity. */
  void sweep();

  /** The {@link #digest} of one body. */
  long digestOf(int key);

  @Override
  default void close() {}

  static long digest(float x, float y, float z, float vx, float vy, float vz) {
    return Arrays.hashCode(new float[] {x, y, z, vx, vy, vz});
  }
}
