package dev.tenure.samples.benchmarks.memory;

import dev.tenure.memory.Struct;
import java.lang.foreign.MemorySegment;
import java.util.Objects;

/** The struct of 32 bytes. */
@Struct
record Sprite(long key, int mesh, int material, float x, float y, float z, float scale) {
  /** A digest of structs that lie in native memory. */
  static long digest(long sum, MemorySegment struct) {
    return SpriteView.over(struct).toRecord().addTo(sum);
  }

  long addTo(long sum) {
    return 31 * sum + Objects.hash(key, mesh, material, x, y, z, scale);
  }
}
