package dev.tenure.memory;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_LONG_UNALIGNED;

import dev.tenure.memory.internal.OwnedMemory;
import dev.tenure.memory.internal.Sizes;
import java.lang.foreign.MemorySegment;

/**
 * The layout of a ring.
 *
 * <p>A position counts bytes since the ring was made; its low bits are the offset. A record starts
 * at a multiple of 8 with a header of 8 bytes: the payload's offset in the high half, its size in
 * the low half. The payload is at the next aligned address or, if it would not fit before the end,
 * at the first aligned address of the ring. The next record follows the payload.
 *
 * <p>A header always fits and says where its payload is, so there is no wrap marker.
 */
record RingMemory(MemorySegment segment, int capacity) {
  static final long NO_FIT = -1;
  static final int HEADER_BYTES = 8;
  private static final int CACHE_LINE_BYTES = 64;

  /**
   * Half the ring. A header in the first half leaves the whole second half to its payload, and one
   * in the second half leaves the first.
   */
  int maxRecordSize() {
    return capacity >> 1;
  }

  /** The header of a record at this position, or {@link #NO_FIT} if no room would be enough. */
  long plan(long position, long bytes, long alignment) {
    if (bytes > maxRecordSize()) {
      return NO_FIT;
    }
    long offset = OwnedMemory.align(segment, offsetOf(position) + HEADER_BYTES, alignment);
    if (offset + bytes > capacity) {
      offset = OwnedMemory.align(segment, 0, alignment);
      if (offset + bytes > offsetOf(position)) {
        return NO_FIT;
      }
    }
    return header(offset, bytes);
  }

  static long header(long payloadOffset, long payloadBytes) {
    return payloadOffset << 32 | payloadBytes;
  }

  /** The position that follows the record with this header. */
  long endOf(long position, long header) {
    long end = (payloadOffset(header) + (int) header + 7) & -8;
    long offset = offsetOf(position);
    // A branch, which is predicted, keeps the next position from waiting on more arithmetic.
    return end > offset ? position - offset + end : position - offset + capacity + end;
  }

  static long payloadOffset(long header) {
    return header >>> 32;
  }

  static long payloadBytes(long header) {
    return header & 0xFFFF_FFFFL;
  }

  MemorySegment payload(long header) {
    return segment.asSlice(payloadOffset(header), payloadBytes(header));
  }

  // Headers are aligned; the unaligned layout only spares the check.
  long readHeader(long position) {
    return segment.get(JAVA_LONG_UNALIGNED, offsetOf(position));
  }

  void writeHeader(long position, long header) {
    segment.set(JAVA_LONG_UNALIGNED, offsetOf(position), header);
  }

  /**
   * Writes to each cache line of a free range that does not wrap. The processor then fetches those
   * lines from the consumer's core all at once, where filling records would fetch them one by one.
   */
  void prefetch(long position, long bytes) {
    long start = offsetOf(position);
    long firstLine = start + Sizes.padding(start, CACHE_LINE_BYTES);
    for (long line = firstLine; line < start + bytes; line += CACHE_LINE_BYTES) {
      segment.set(JAVA_BYTE, line, (byte) 0);
    }
  }

  long offsetOf(long position) {
    return position & (capacity - 1);
  }
}
