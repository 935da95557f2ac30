package dev.tenure.heap;

import dev.tenure.lifetime.Fallible;
import dev.tenure.lifetime.Frees;
import dev.tenure.lifetime.Lender;
import dev.tenure.lifetime.Lends;
import dev.tenure.lifetime.Metered;
import dev.tenure.lifetime.Reclaims;
import dev.tenure.memory.Allocator;
import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;

/**
 * An allocator whose blocks are freed one by one, in any order. {@link Heaps} makes them, and
 * {@link HeapLayer} is the base for your own. Not thread-safe without {@link Heaps#locked}.
 */
@Lender(Lender.Kind.SCOPED)
public interface Heap extends Allocator, Metered, AutoCloseable {
  /**
   * Lends a block until it is freed or this heap is closed. Returns null if there is no room, or if
   * this heap cannot serve that size or alignment; the block is never misaligned.
   */
  @Override
  @Lends
  @Fallible
  @Nullable MemorySegment allocate(long bytes, long alignment);

  /**
   * Takes a block back.
   *
   * @throws IllegalStateException if the heap can tell that this is not one of its live blocks
   */
  void free(@Frees MemorySegment block);

  /**
   * The size that a live block was allocated with.
   *
   * @throws IllegalStateException if the heap can tell that this is not one of its live blocks
   */
  long sizeOf(MemorySegment block);

  /** The figures so far. They can still be read after {@link #close}. */
  HeapStats stats();

  @Override
  default String name() {
    return getClass().getSimpleName();
  }

  /**
   * Names this heap, in messages and Flight Recorder events too.
   *
   * @throws UnsupportedOperationException in a heap of your own that does not extend {@link
   *     HeapLayer}, unless it overrides this
   */
  @Override
  default void setName(String name) {
    throw new UnsupportedOperationException(name() + " does not override setName");
  }

  @Override
  default String unit() {
    return "bytes";
  }

  @Override
  default long inUse() {
    return stats().liveBytes();
  }

  @Override
  default long limit() {
    return -1;
  }

  @Override
  default long peak() {
    return stats().peakBytes();
  }

  @Override
  default long refusals() {
    return stats().failures();
  }

  /**
   * Returns all of this heap's memory to its parent, live blocks included, and leaves the parent
   * open. Closing again does nothing.
   */
  @Override
  @Reclaims
  void close();
}
