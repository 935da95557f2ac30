package dev.tenure.pool.spi;

import dev.tenure.handle.Handle;
import dev.tenure.handle.internal.HandleBits;
import org.jspecify.annotations.Nullable;

/** Converts between the values of components and what columns and structs store. */
public final class Values {
  static final int MAX_ARRAY_LENGTH = Integer.MAX_VALUE - 8;

  private Values() {}

  /** The bits of a handle, taking Java's null as the null handle. */
  public static long bits(@Nullable Handle handle) {
    return handle == null ? 0 : handle.bits();
  }

  /** The text of a handle, to follow the name of its type. */
  public static String describe(long bits) {
    return HandleBits.describe(bits);
  }

  /**
   * The constant with an ordinal.
   *
   * @throws IllegalStateException if there is none, as in memory that was never written
   */
  public static <E extends Enum<E>> E constant(E[] constants, int ordinal) {
    if (ordinal < 0 || ordinal >= constants.length) {
      throw noConstant(constants.getClass().getComponentType(), ordinal);
    }
    return constants[ordinal];
  }

  /** Throws {@link IllegalArgumentException} unless an array has the length of its component. */
  public static void checkLength(int length, int expected, String component) {
    if (length != expected) {
      throw new IllegalArgumentException(
          component + " must have " + expected + " elements, but has " + length);
    }
  }

  /**
   * The length of a column that has several entries for each object.
   *
   * @throws IllegalArgumentException if no array is that long
   */
  public static int columnLength(int capacity, int entriesPerObject) {
    if (capacity > MAX_ARRAY_LENGTH / entriesPerObject) {
      throw new IllegalArgumentException(
          "capacity must be at most "
              + MAX_ARRAY_LENGTH / entriesPerObject
              + " with an inline array of "
              + entriesPerObject
              + " elements, but is "
              + capacity);
    }
    return capacity * entriesPerObject;
  }

  private static IllegalStateException noConstant(Class<?> type, int ordinal) {
    return new IllegalStateException(
        type.getName()
            + " has no constant with the ordinal "
            + ordinal
            + "; was this memory written?");
  }
}
