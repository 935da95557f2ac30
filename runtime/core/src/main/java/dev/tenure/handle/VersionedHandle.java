package dev.tenure.handle;

import dev.tenure.handle.internal.HandleBits;

/**
 * The untyped handle of the hand-driven allocators.
 *
 * @param bits the generation and the index, as {@link Handle#bits} lays them out
 */
public record VersionedHandle(long bits) implements Handle {
  /** The handle that is never valid. */
  public static final VersionedHandle NULL = new VersionedHandle(0);

  /**
   * The handle of a slot at a generation.
   *
   * @throws IllegalArgumentException if the index is negative
   */
  public static VersionedHandle of(int index, int generation) {
    if (index < 0) {
      throw new IllegalArgumentException("index must not be negative, but is " + index);
    }
    return new VersionedHandle(HandleBits.of(index, generation));
  }

  @Override
  public String toString() {
    return "VersionedHandle" + HandleBits.describe(bits);
  }
}
