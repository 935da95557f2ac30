package dev.tenure.heap;

/**
 * The sizes that a {@link RecyclingHeap} rounds up to: every multiple of 16 up to 1 KiB, and then
 * eight sizes for each doubling. Class 0 has 16 bytes.
 */
final class SizeClasses {
  static final long MAX_BYTES = 1L << 40;
  static final long MAX_ALIGNMENT = 4096;

  private static final int GRAIN_BITS = 4;
  private static final int SMALL_BITS = 10;
  private static final int SPLIT_BITS = 3;
  private static final int SMALL_CLASSES = 1 << (SMALL_BITS - GRAIN_BITS);
  private static final int SPLITS = 1 << SPLIT_BITS;

  static final int COUNT = of(MAX_BYTES, 1) + 1;

  private SizeClasses() {}

  /** The smallest class that holds a request, and whose size is a multiple of its alignment. */
  static int of(long bytes, long alignment) {
    long lastByte = (bytes == 0 ? 0 : bytes - 1) | (alignment - 1);
    if (lastByte < 1 << SMALL_BITS) {
      return (int) lastByte >> GRAIN_BITS;
    }
    int topBit = Long.SIZE - 1 - Long.numberOfLeadingZeros(lastByte);
    int split = (int) (lastByte >> (topBit - SPLIT_BITS)) - SPLITS;
    return SMALL_CLASSES + (topBit - SMALL_BITS) * SPLITS + split;
  }

  static long bytesOf(int sizeClass) {
    if (sizeClass < SMALL_CLASSES) {
      return (sizeClass + 1L) << GRAIN_BITS;
    }
    int doublings = (sizeClass - SMALL_CLASSES) / SPLITS;
    int split = (sizeClass - SMALL_CLASSES) % SPLITS;
    return (SPLITS + split + 1L) << (SMALL_BITS - SPLIT_BITS + doublings);
  }

  /** What every block of a class is aligned to. */
  static long alignmentOf(int sizeClass) {
    return Math.min(Long.lowestOneBit(bytesOf(sizeClass)), MAX_ALIGNMENT);
  }
}
