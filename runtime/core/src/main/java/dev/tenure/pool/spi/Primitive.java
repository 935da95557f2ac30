package dev.tenure.pool.spi;

import java.nio.ByteBuffer;
import java.util.Arrays;

/** What differs between the arrays of the eight primitive types. */
enum Primitive {
  BOOLEAN(boolean[].class, 1),
  BYTE(byte[].class, 1),
  SHORT(short[].class, 2),
  CHAR(char[].class, 2),
  INT(int[].class, 4),
  LONG(long[].class, 8),
  FLOAT(float[].class, 4),
  DOUBLE(double[].class, 8);

  final int bytes;
  private final Class<?> arrayType;

  Primitive(Class<?> arrayType, int bytes) {
    this.arrayType = arrayType;
    this.bytes = bytes;
  }

  static Primitive of(Object array) {
    for (Primitive kind : values()) {
      if (kind.arrayType.equals(array.getClass())) {
        return kind;
      }
    }
    throw new IllegalArgumentException(array.getClass() + " is no array of primitives");
  }

  /** Copies entries to the start of a buffer. */
  void put(ByteBuffer buffer, Object array, int from, int count) {
    switch (this) {
      case BOOLEAN -> {
        for (int i = 0; i < count; i++) {
          buffer.put((byte) bitsOf(array, from + i));
        }
      }
      case BYTE -> buffer.put((byte[]) array, from, count);
      case SHORT -> buffer.asShortBuffer().put((short[]) array, from, count);
      case CHAR -> buffer.asCharBuffer().put((char[]) array, from, count);
      case INT -> buffer.asIntBuffer().put((int[]) array, from, count);
      case LONG -> buffer.asLongBuffer().put((long[]) array, from, count);
      case FLOAT -> buffer.asFloatBuffer().put((float[]) array, from, count);
      case DOUBLE -> buffer.asDoubleBuffer().put((double[]) array, from, count);
    }
  }

  /** Copies entries from a buffer to an array. */
  void get(ByteBuffer buffer, Object array, int to, int count) {
    switch (this) {
      case BOOLEAN -> {
        for (int i = 0; i < count; i++) {
          ((boolean[]) array)[to + i] = buffer.get() != 0;
        }
      }
      case BYTE -> buffer.get((byte[]) array, to, count);
      case SHORT -> buffer.asShortBuffer().get((short[]) array, to, count);
      case CHAR -> buffer.asCharBuffer().get((char[]) array, to, count);
      case INT -> buffer.asIntBuffer().get((int[]) array, to, count);
      case LONG -> buffer.asLongBuffer().get((long[]) array, to, count);
      case FLOAT -> buffer.asFloatBuffer().get((float[]) array, to, count);
      case DOUBLE -> buffer.asDoubleBuffer().get((double[]) array, to, count);
    }
  }

  void zero(Object array, int count) {
    switch (this) {
      case BOOLEAN -> Arrays.fill((boolean[]) array, 0, count, false);
      case BYTE -> Arrays.fill((byte[]) array, 0, count, (byte) 0);
      case SHORT -> Arrays.fill((short[]) array, 0, count, (short) 0);
      case CHAR -> Arrays.fill((char[]) array, 0, count, (char) 0);
      case INT -> Arrays.fill((int[]) array, 0, count, 0);
      case LONG -> Arrays.fill((long[]) array, 0, count, 0);
      case FLOAT -> Arrays.fill((float[]) array, 0, count, 0);
      case DOUBLE -> Arrays.fill((double[]) array, 0, count, 0);
    }
  }

  /** One entry as a number. Every NaN gives the same, since processors make different ones. */
  long bitsOf(Object array, int index) {
    return switch (this) {
      case BOOLEAN -> ((boolean[]) array)[index] ? 1 : 0;
      case BYTE -> ((byte[]) array)[index];
      case SHORT -> ((short[]) array)[index];
      case CHAR -> ((char[]) array)[index];
      case INT -> ((int[]) array)[index];
      case LONG -> ((long[]) array)[index];
      case FLOAT -> Float.floatToIntBits(((float[]) array)[index]);
      case DOUBLE -> Double.doubleToLongBits(((double[]) array)[index]);
    };
  }
}
