package dev.tenure.pool.spi;

import java.io.DataOutput;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/** Writes little-endian values in sections, each followed by its CRC-32. */
final class SaveOutput {
  private final DataOutput out;
  private final CRC32 crc = new CRC32();
  private final byte[] buffer = new byte[1 << 15];
  private final ByteBuffer numbers = wrap(buffer, 0, buffer.length);
  private int used;

  SaveOutput(DataOutput out) {
    this.out = out;
  }

  static ByteBuffer wrap(byte[] bytes, int from, int length) {
    return ByteBuffer.wrap(bytes, from, length).order(ByteOrder.LITTLE_ENDIAN);
  }

  static long sizeOf(@Nullable String text) {
    return Integer.BYTES + (text == null ? 0 : (long) Character.BYTES * text.length());
  }

  void putInt(int value) throws IOException {
    numbers.putInt(reserve(Integer.BYTES), value);
  }

  /** Writes the length, or -1 for null, and then UTF-16, which keeps even half of a pair. */
  void putString(@Nullable String text) throws IOException {
    putInt(text == null ? -1 : text.length());
    for (int i = 0; text != null && i < text.length(); i++) {
      numbers.putChar(reserve(Character.BYTES), text.charAt(i));
    }
  }

  /** Writes the first entries of an array of primitives. */
  void putArray(Object array, int entries) throws IOException {
    Primitive kind = Primitive.of(array);
    int from = 0;
    while (from < entries) {
      int count = Math.min(entries - from, buffer.length / kind.bytes);
      int bytes = count * kind.bytes;
      if (used % kind.bytes != 0) {
        // TeaVM can view a buffer only from a multiple of the entries' size.
        flush();
      }
      kind.put(wrap(buffer, reserve(bytes), bytes), array, from, count);
      from += count;
    }
  }

  void endSection() throws IOException {
    flush();
    putInt((int) crc.getValue());
    flush();
    crc.reset();
  }

  /** Makes room in the buffer, and returns where. */
  private int reserve(int bytes) throws IOException {
    if (bytes > buffer.length - used) {
      flush();
    }
    used += bytes;
    return used - bytes;
  }

  private void flush() throws IOException {
    crc.update(buffer, 0, used);
    out.write(buffer, 0, used);
    used = 0;
  }
}
