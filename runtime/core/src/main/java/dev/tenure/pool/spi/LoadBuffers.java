package dev.tenure.pool.spi;

import java.io.DataInput;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.util.zip.CRC32;

/**
 * The two large arrays that a load reads into. The next load uses them again, unless the collector
 * has taken them, so what they hold is good only until then.
 */
final class LoadBuffers {
  private WeakReference<byte[]> lastBody = new WeakReference<>(null);
  private WeakReference<long[]> lastSlots = new WeakReference<>(null);

  SaveInput readBody(DataInput in, int length, CRC32 crc) throws IOException {
    byte[] kept = lastBody.get();
    if (kept != null && kept.length >= length) {
      return SaveInput.read(in, length, crc, kept);
    }
    SaveInput body = SaveInput.read(in, length, crc);
    lastBody = new WeakReference<>(body.array());
    return body;
  }

  long[] readSlots(SaveInput body, int count) throws IOException {
    SaveInput saved = body.take((long) count * Long.BYTES);
    long[] slots = lastSlots.get();
    if (slots == null || slots.length != count) {
      slots = new long[count];
      lastSlots = new WeakReference<>(slots);
    }
    saved.copyTo(slots, count);
    return slots;
  }
}
