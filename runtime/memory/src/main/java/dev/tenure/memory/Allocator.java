package dev.tenure.memory;

import dev.tenure.lifetime.ExhaustedException;
import dev.tenure.lifetime.Fallible;
import dev.tenure.lifetime.Lends;
import dev.tenure.lifetime.Reclaims;
import dev.tenure.memory.internal.Sizes;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SegmentAllocator;
import org.jspecify.annotations.Nullable;

/**
 * A source of off-heap memory. The implementation says when the memory is taken back.
 *
 * <p>A refusal changes nothing. Memory that is handed out again is not zeroed.
 */
public interface Allocator {
  /** The alignment of a request that names none. */
  long DEFAULT_ALIGNMENT = 16;

  /**
   * Lends a segment of exactly {@code bytes} bytes whose address is a multiple of {@code
   * alignment}, or returns null if there is no room.
   *
   * @throws IllegalArgumentException if the size is negative or the alignment is not a power of two
   * @throws IllegalStateException if the allocator is closed
   */
  @Lends
  @Fallible
  @Nullable MemorySegment allocate(long bytes, long alignment);

  /** Lends a segment that is aligned to 16 bytes, or returns null if there is no room. */
  @Lends
  @Fallible
  default @Nullable MemorySegment allocate(long bytes) {
    return allocate(bytes, DEFAULT_ALIGNMENT);
  }

  /**
   * Like {@link #allocate(long, long)}, but never returns null.
   *
   * @throws ExhaustedException if there is no room
   */
  @Lends
  default MemorySegment allocateOrThrow(long bytes, long alignment) {
    MemorySegment segment = allocate(bytes, alignment);
    if (segment == null) {
      throw Sizes.noRoom(this, bytes, alignment);
    }
    return segment;
  }

  /**
   * Like {@link #allocate(long)}, but never returns null.
   *
   * @throws ExhaustedException if there is no room
   */
  @Lends
  default MemorySegment allocateOrThrow(long bytes) {
    return allocateOrThrow(bytes, DEFAULT_ALIGNMENT);
  }

  /**
   * Like {@link #allocate(long, long)}, but lends the cursor's block in place of a new segment. The
   * frame allocator and the ring make no garbage here. This default makes a segment all the same.
   */
  @Lends
  @Fallible
  default @Nullable MemoryBlock allocate(
      @Reclaims @Lends MemoryCursor cursor, long bytes, long alignment) {
    return cursor.overAll(allocate(bytes, alignment));
  }

  /** Lends the cursor's block, aligned to 16 bytes, or returns null if there is no room. */
  @Lends
  @Fallible
  default @Nullable MemoryBlock allocate(@Reclaims @Lends MemoryCursor cursor, long bytes) {
    return allocate(cursor, bytes, DEFAULT_ALIGNMENT);
  }

  /**
   * Like {@link #allocate(MemoryCursor, long, long)}, but never returns null.
   *
   * @throws ExhaustedException if there is no room
   */
  @Lends
  default MemoryBlock allocateOrThrow(
      @Reclaims @Lends MemoryCursor cursor, long bytes, long alignment) {
    MemoryBlock block = allocate(cursor, bytes, alignment);
    if (block == null) {
      throw Sizes.noRoom(this, bytes, alignment);
    }
    return block;
  }

  /**
   * Like {@link #allocate(MemoryCursor, long)}, but never returns null.
   *
   * @throws ExhaustedException if there is no room
   */
  @Lends
  default MemoryBlock allocateOrThrow(@Reclaims @Lends MemoryCursor cursor, long bytes) {
    return allocateOrThrow(cursor, bytes, DEFAULT_ALIGNMENT);
  }

  /**
   * This allocator as the JDK's interface, for strings and native calls. It throws {@link
   * ExhaustedException} when there is no room and, unlike an arena, does not zero the memory.
   */
  @Lends
  default SegmentAllocator asSegmentAllocator() {
    return this::allocateOrThrow;
  }
}
