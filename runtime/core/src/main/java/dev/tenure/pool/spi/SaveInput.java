package dev.tenure.pool.spi;

import java.io.DataInput;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * Reads what {@link SaveOutput} wrote. Anyone can compute a CRC, so each length is held against the
 * bytes that are really there before anything is allocated for it.
 */
final class SaveInput {
  private static final int TRUSTED_BYTES = 4 << 20;
  private static final int PIECE_BYTES = 8 << 10;

  private final byte[] bytes;
  private final ByteBuffer numbers;
  private final int end;
  private int next;

  private SaveInput(byte[] bytes, int from, int end) {
    this.bytes = bytes;
    this.end = end;
    next = from;
    numbers = SaveOutput.wrap(bytes, 0, bytes.length);
  }

  /**
   * Reads so many bytes, and adds them to a CRC while they are in the cache. Beyond {@link
   * #TRUSTED_BYTES}, room is made only as they arrive.
   */
  static SaveInput read(DataInput in, int length, CRC32 crc) throws IOException {
    return read(in, length, crc, new byte[Math.min(length, TRUSTED_BYTES)]);
  }

  /** The same, into an array for as long as that has room. */
  static SaveInput read(DataInput in, int length, CRC32 crc, byte[] room) throws IOException {
    byte[] bytes = room;
    try {
      int filled = 0;
      while (filled < length) {
        if (filled == bytes.length) {
          bytes = Arrays.copyOf(bytes, (int) Math.min(length, 2L * filled));
        }
        int count = Math.min(PIECE_BYTES, Math.min(length, bytes.length) - filled);
        in.readFully(bytes, filled, count);
        crc.update(bytes, filled, count);
        filled += count;
      }
    } catch (EOFException e) {
      EOFException cut = new EOFException("the saved pool is cut short");
      cut.initCause(e);
      throw cut;
    }
    return new SaveInput(bytes, 0, length);
  }

  static void require(boolean condition, String damage) throws IOException {
    if (!condition) {
      throw damaged(damage);
    }
  }

  static IOException damaged(@Nullable String damage) {
    return new IOException("the saved pool is damaged: " + damage);
  }

  /** Reads the CRC that ends a section, holds the computed one to it, and resets that. */
  static void endSection(DataInput in, CRC32 crc) throws IOException {
    int computed = (int) crc.getValue();
    require(read(in, Integer.BYTES, crc).getInt() == computed, "the checksum does not match");
    crc.reset();
  }

  /** The array that this reads from. */
  byte[] array() {
    return bytes;
  }

  void requireEnd() throws IOException {
    require(next == end, "bytes are left over");
  }

  /** The next bytes, as an input of their own. */
  SaveInput take(long length) throws IOException {
    int from = skip(length);
    return new SaveInput(bytes, from, next);
  }

  int getInt() throws IOException {
    return numbers.getInt(skip(Integer.BYTES));
  }

  int getCount() throws IOException {
    int count = getInt();
    require(count >= 0, "a count is negative");
    return count;
  }

  int[] getInts(int count) throws IOException {
    SaveInput source = take((long) count * Integer.BYTES);
    int[] values = new int[count];
    source.copyTo(values, count);
    return values;
  }

  long[] getLongs(int count) throws IOException {
    SaveInput source = take((long) count * Long.BYTES);
    long[] values = new long[count];
    source.copyTo(values, count);
    return values;
  }

  @Nullable String getString() throws IOException {
    int length = getInt();
    if (length == -1) {
      return null;
    }
    int from = skip((long) length * Character.BYTES);
    char[] text = new char[length];
    for (int i = 0; i < length; i++) {
      text[i] = numbers.getChar(from + i * Character.BYTES);
    }
    return new String(text);
  }

  String getName() throws IOException {
    String name = getString();
    if (name == null) {
      throw damaged("a name is missing");
    }
    return name;
  }

  /** Fills the start of an array of primitives. The caller has taken exactly these bytes. */
  void copyTo(Object array, int entries) {
    Primitive kind = Primitive.of(array);
    if (next % kind.bytes == 0) {
      kind.get(SaveOutput.wrap(bytes, next, end - next), array, 0, entries);
      return;
    }
    // TeaVM can view a buffer only from a multiple of the entries' size.
    byte[] piece = new byte[Math.min(end - next, PIECE_BYTES)];
    int done = 0;
    while (done < entries) {
      int count = Math.min(entries - done, piece.length / kind.bytes);
      System.arraycopy(bytes, next + done * kind.bytes, piece, 0, count * kind.bytes);
      kind.get(SaveOutput.wrap(piece, 0, piece.length), array, done, count);
      done += count;
    }
  }

  /** Passes over bytes, and returns where they start. */
  private int skip(long length) throws IOException {
    require(length >= 0 && length <= end - next, "a length is wrong");
    next += (int) length;
    return next - (int) length;
  }
}
