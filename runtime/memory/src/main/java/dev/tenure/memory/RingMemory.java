package dev.tenure.memory;

import static java.lang.foreign.ValueLayout.JAVA_LONG_UNALIGNED;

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
  private static final int HEADER_BYTES = 8;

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
    long offset = offsetOf(position) + HEADER_BYTES;
    offset += Sizes.padding(segment.address() + offset, alignment);
    if (offset + bytes > capacity) {
      offset = Sizes.padding(segment.address(), alignment);
      if (offset + bytes > offsetOf(position)) {
        return NO_FIT;
      }
    }
    return offset << 32 | bytes;
  }

  /** The position that follows the record with this header. */
  long endOf(long position, long header) {
    long afterHeader = position + HEADER_BYTES;
    long payload = afterHeader + offsetOf((header >>> 32) - afterHeader);
    return (payload + (int) header + 7) & -8;
  }

  MemorySegment payload(long header) {
    return segment.asSlice(header >>> 32, header & 0xFFFF_FFFFL);
  }

  // Headers are aligned; the unaligned layout only spares the check.
  long readHeader(long position) {
    return segment.get(JAVA_LONG_UNALIGNED, offsetOf(position));
  }

  void writeHeader(long position, long header) {
    segment.set(JAVA_LONG_UNALIGNED, offsetOf(position), header);
  }

  void requireOpen() {
    if (!segment.scope().isAlive()) {
      throw new IllegalStateException("RingAllocator is closed");
    }
  }

  private long offsetOf(long position) {
    return position & (capacity - 1);
  }
}
