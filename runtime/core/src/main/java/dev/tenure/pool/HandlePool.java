package dev.tenure.pool;

import dev.tenure.handle.Handle;
import dev.tenure.lifetime.ExhaustedException;
import dev.tenure.lifetime.Fallible;
import dev.tenure.lifetime.Reclaims;
import org.jspecify.annotations.Nullable;

/**
 * What every pool generated for a {@link Pooled} type can do. Pools grow only when asked to, and
 * are not thread-safe.
 *
 * @param <H> the pool's own handle type
 */
public interface HandlePool<H extends Handle> {
  /** The handle of a new object, or the null handle when the pool is full. */
  @Fallible
  H allocate();

  /**
   * The handle of a new object.
   *
   * @throws ExhaustedException when the pool is full
   */
  H allocateOrThrow();

  /** Frees an object. A handle that is not valid gives false and changes nothing. */
  boolean free(@Nullable H handle);

  /** Whether the handle names a live object. */
  boolean isValid(@Nullable H handle);

  /** The handle at a position from 0 to {@code size() - 1}. Positions change with each free. */
  H handleAt(int position);

  /** Marks an object for {@link #flushFrees}. A repeated or stale handle is harmless. */
  void freeLater(@Nullable H handle);

  /** Frees every object that {@link #freeLater} marked and that is still live. */
  void flushFrees();

  /** Frees every object. Their handles stay stale. */
  @Reclaims
  void clear();

  /** The number of live objects. */
  int size();

  /** Whether no object is live. */
  default boolean isEmpty() {
    return size() == 0;
  }

  /** The most objects that can be live at once. */
  int capacity();

  /** The handles, their order and the order of future allocations, but not the objects' values. */
  long[] saveSlots();

  /**
   * Takes the handles and the orders of a saved pool. Its objects are zeroed, for you to fill.
   *
   * @throws IllegalArgumentException if the array is damaged or of another capacity; nothing
   *     changes
   */
  @Reclaims
  void restoreSlots(long[] saved);
}
