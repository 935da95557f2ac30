package dev.tenure.handle.internal;

/** The layout of a handle's 64 bits. */
public final class HandleBits {
  /** The most slots that one table may have. Its saved form must still fit one array. */
  public static final int MAX_SLOTS = 1 << 28;

  private HandleBits() {}

  /** Packs a slot and its generation. */
  public static long of(int index, int generation) {
    return (long) generation << 32 | ((index + 1) & 0xFFFF_FFFFL);
  }

  /** The slot, or -1 for the null handle. */
  public static int index(long bits) {
    return (int) bits - 1;
  }

  /** The generation, which is unsigned. */
  public static int generation(long bits) {
    return (int) (bits >>> 32);
  }

  /** Whether a slot of this generation is allocated. */
  public static boolean isLive(int generation) {
    return (generation & 1) != 0;
  }

  /** The text of a handle, for messages and {@code toString}. */
  public static String describe(long bits) {
    return bits == 0 ? "[null]" : "[index=" + index(bits) + ", generation=" + (bits >>> 32) + "]";
  }

  /** Returns the capacity if a table can have that many slots, and throws if not. */
  public static int checkCapacity(int capacity) {
    if (capacity < 0 || capacity > MAX_SLOTS) {
      throw new IllegalArgumentException(
          "capacity must be from 0 to " + MAX_SLOTS + ", but is " + capacity);
    }
    return capacity;
  }
}
