package dev.tenure.heap;

import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;

/**
 * Where a heap gets its blocks, and the books of those that are live. The books are on the Java
 * heap: a block's memory is never touched.
 *
 * <p>This is the policy alone. Arguments, figures, closing and checked mode are {@link BaseHeap}'s.
 */
interface Blocks {
  long NOT_LIVE = -1;

  @Nullable MemorySegment take(long bytes, long alignment);

  /** Takes back the block at this address and returns its size, or {@link #NOT_LIVE}. */
  long give(MemorySegment block);

  /** The size of the block at this address, or {@link #NOT_LIVE}. */
  long sizeOf(MemorySegment block);

  /** Returns all memory to where it came from. */
  void releaseAll();

  /** A segment that every block is a slice of, if one is known. */
  default @Nullable MemorySegment root() {
    return null;
  }
}
