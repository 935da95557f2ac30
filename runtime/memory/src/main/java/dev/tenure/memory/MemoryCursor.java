package dev.tenure.memory;

import dev.tenure.lifetime.Lender;
import dev.tenure.lifetime.Lends;
import dev.tenure.lifetime.Reclaims;
import dev.tenure.memory.internal.Checked;
import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;

/**
 * Lends one {@link MemoryBlock} again and again, each time at another place. Keep it in a field,
 * and pass it to an allocator or a ring's consumer to get memory with no garbage.
 *
 * <pre>{@code
 * MemoryBlock message;
 * while ((message = consumer.peek(cursor)) != null) {
 *   play(message.getInt(0));
 *   consumer.free();
 * }
 * }</pre>
 *
 * <p>A block is good until its memory is reclaimed or the cursor moves on, whichever comes first.
 * Use two cursors to hold two blocks. A cursor is for one thread.
 */
@Lender(Lender.Kind.RECURRING)
public final class MemoryCursor {
  private MemoryBlock block = new MemoryBlock(MemorySegment.NULL, 0);

  /** Creates a cursor, and the one block that it will lend. */
  public MemoryCursor() {}

  /**
   * Moves to a range of a segment.
   *
   * @throws IndexOutOfBoundsException if the segment does not hold the range
   */
  @Reclaims
  @Lends
  public MemoryBlock over(@Lends MemorySegment segment, long offset, long bytes) {
    // The JIT does not always inline Objects.checkFromIndexSize.
    if (offset < 0 || bytes < 0 || bytes > segment.byteSize() - offset) {
      throw outside(segment, offset, bytes);
    }
    return moveTo(segment, offset, bytes);
  }

  /**
   * Moves to a range of another lender's block.
   *
   * @throws IndexOutOfBoundsException if the block does not hold the range
   */
  @Reclaims
  @Lends
  public MemoryBlock over(@Lends MemoryBlock whole, long offset, long bytes) {
    return moveTo(whole.memory(), whole.placeOfRange(offset, bytes), bytes);
  }

  /** Moves to a whole segment, or passes on the null of a refusal. */
  @Nullable MemoryBlock overAll(@Nullable MemorySegment segment) {
    return segment == null ? null : moveTo(segment, 0, segment.byteSize());
  }

  MemoryBlock moveTo(MemorySegment memory, long offset, long bytes) {
    if (Checked.ON) {
      // Whoever kept the earlier block gets an exception, and not the new block's bytes.
      block.end();
      block = new MemoryBlock(memory, offset);
    }
    MemoryBlock moved = block;
    moved.moveTo(memory, offset, bytes);
    return moved;
  }

  private static IndexOutOfBoundsException outside(MemorySegment segment, long offset, long bytes) {
    return new IndexOutOfBoundsException(
        bytes
            + " bytes at "
            + offset
            + " are outside a segment of "
            + segment.byteSize()
            + " bytes");
  }
}
