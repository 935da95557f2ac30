package dev.tenure.heap;

/**
 * What has been asked of one heap. Bytes are as requested, without padding.
 *
 * @param liveBytes the bytes in live blocks
 * @param peakBytes the most that {@code liveBytes} has been
 * @param allocations the blocks lent
 * @param frees the blocks taken back, one by one or when the heap was closed
 * @param failures the requests refused
 */
public record HeapStats(
    long liveBytes, long peakBytes, long allocations, long frees, long failures) {
  /** The blocks that are lent now. */
  public long liveBlocks() {
    return allocations - frees;
  }
}
