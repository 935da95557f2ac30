package dev.tenure.memory;

import dev.tenure.lifetime.Lender;
import dev.tenure.memory.internal.Checked;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;

/**
 * What the cursors that are generated for a {@link Struct} have in common. Each lends one view, or
 * one array, again and again, as a {@link MemoryCursor} lends one block.
 *
 * <pre>{@code
 * private final SpriteView.Cursor sprites = new SpriteView.Cursor();
 *
 * void add(float x) {
 *   SpriteView sprite = sprites.allocateOrThrow(frame);
 *   sprite.setX(x);
 * }
 * }</pre>
 */
@Lender(Lender.Kind.RECURRING)
public abstract class StructCursor {
  /** Whether each move must lend a new view, and end the earlier one. */
  protected static final boolean CHECKED = Checked.ON;

  /** What a view that has ended is left with: a segment that throws at every access. */
  protected static final MemorySegment ENDED = endedSegment();

  /** Takes the memory from an allocator or a ring. */
  protected final MemoryCursor blocks = new MemoryCursor();

  /** For generated code. */
  protected StructCursor() {}

  /**
   * Where structs that take this many bytes, {@code at} bytes into a block, start in its memory.
   *
   * @throws IllegalArgumentException if they do not fit the block, or would be misaligned
   */
  protected static long placeIn(MemoryBlock block, long at, long bytes, int alignment) {
    if (at < 0
        || at > block.byteSize() - bytes
        || ((block.address() + at) & (alignment - 1)) != 0) {
      throw doesNotHold(block, at, bytes, alignment);
    }
    return block.offset() + at;
  }

  /**
   * How many structs fill a block.
   *
   * @throws IllegalArgumentException unless that is a whole number, and an {@code int}
   */
  protected static int countIn(MemoryBlock block, long stride) {
    long count = stride == 0 ? 0 : block.byteSize() / stride;
    if (count * stride != block.byteSize() || count > Integer.MAX_VALUE) {
      throw new IllegalArgumentException(
          block + " is not a multiple of " + stride + " bytes for fewer than 2^31 structs");
    }
    return (int) count;
  }

  private static IllegalArgumentException doesNotHold(
      MemoryBlock block, long at, long bytes, int alignment) {
    return new IllegalArgumentException(
        "%s does not hold %s bytes at %s, aligned to %s".formatted(block, bytes, at, alignment));
  }

  /** Only checked mode pays for closing a shared arena. */
  @SuppressWarnings("BorrowEscapes") // The result is meant to be dead.
  private static MemorySegment endedSegment() {
    if (!Checked.ON) {
      return MemorySegment.NULL;
    }
    try (Arena arena = Arena.ofShared()) {
      return endless(arena);
    }
  }

  /** No offset is out of bounds, so that the exception speaks of the lifetime. */
  @SuppressWarnings("restricted")
  private static MemorySegment endless(Arena arena) {
    return MemorySegment.NULL.reinterpret(Long.MAX_VALUE, arena, null);
  }
}
