package dev.tenure.memory.internal;

import dev.tenure.lifetime.ExhaustedException;

/** Argument checks and arithmetic for sizes and alignments. */
public final class Sizes {
  private Sizes() {}

  /** Throws unless the size is zero or more and the alignment is a power of two. */
  public static void checkRequest(long bytes, long alignment) {
    requireNotNegative("size", bytes);
    if (alignment <= 0 || (alignment & (alignment - 1)) != 0) {
      throw invalid("alignment", "must be a power of two", alignment);
    }
  }

  /** Throws if the value is negative. */
  public static void requireNotNegative(String name, long value) {
    if (value < 0) {
      throw invalid(name, "must not be negative", value);
    }
  }

  /** Throws if the value is zero or negative. */
  public static void requirePositive(String name, long value) {
    if (value <= 0) {
      throw invalid(name, "must be positive", value);
    }
  }

  /** The distance from an address to the next multiple of a power of two. It cannot overflow. */
  public static long padding(long address, long alignment) {
    return -address & (alignment - 1);
  }

  /** What to throw when an allocator has refused a request. */
  public static ExhaustedException noRoom(Object allocator, long bytes, long alignment) {
    return new ExhaustedException(
        allocator + " has no room for " + bytes + " bytes aligned to " + alignment);
  }

  // Out of line, so that the checks stay small enough to inline.
  private static IllegalArgumentException invalid(String name, String rule, long value) {
    return new IllegalArgumentException(name + " " + rule + ", but is " + value);
  }
}
