package dev.tenure.handle;

/**
 * Names one object for as long as it lives: a slot index, and the generation of that slot.
 *
 * <p>Handles are values. Compare them with {@code equals}, and keep them for as long as you like.
 */
public interface Handle {
  /**
   * The generation in the high 32 bits and the index plus one in the low 32. Zero is the null
   * handle, so zeroed memory holds null handles. This layout never changes.
   */
  long bits();

  /** The slot, or -1 for the null handle. */
  default int index() {
    return (int) bits() - 1;
  }

  /** An unsigned count of the slot's allocations and frees. It is odd in every issued handle. */
  default int generation() {
    return (int) (bits() >>> 32);
  }

  /** Whether this is the null handle. One that is not null may still be stale. */
  default boolean isNull() {
    return bits() == 0;
  }
}
