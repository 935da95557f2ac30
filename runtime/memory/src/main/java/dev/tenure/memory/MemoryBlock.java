package dev.tenure.memory;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_CHAR_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_DOUBLE_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_FLOAT_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_INT_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_LONG_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_SHORT_UNALIGNED;

import dev.tenure.lifetime.Lends;
import dev.tenure.lifetime.View;
import java.lang.foreign.MemorySegment;

/**
 * A range of memory, like a slice of a segment, that its lender uses again for a later loan. So
 * lending one makes no garbage, whether or not the JIT has compiled the caller.
 *
 * <pre>{@code
 * MemoryBlock message = frame.allocateOrThrow(cursor, 8);
 * message.setInt(0, sound);
 * message.setFloat(4, volume);
 * }</pre>
 *
 * <p>Values have the machine's byte order and need no alignment. An access outside the block throws
 * {@link IndexOutOfBoundsException}. One after the loan has ended throws {@link
 * IllegalStateException} when the block can tell, which in checked mode it always can.
 */
@View
public class MemoryBlock {
  private static final long ENDED = -1;

  private MemorySegment memory;
  private long offset;

  /** The size, or {@link #ENDED}, so that one comparison finds both reasons to refuse. */
  private long bytes = ENDED;

  /** For a lender: creates a block at this place, which is not lent until {@link #begin}. */
  protected MemoryBlock(MemorySegment memory, long offset) {
    this.memory = memory;
    this.offset = offset;
  }

  /** The size that was asked for. */
  public final long byteSize() {
    requireLent();
    return bytes;
  }

  /** The address of the first byte, for native code. */
  public final long address() {
    return memory().address() + offset;
  }

  /**
   * The segment that this block is a part of, for methods that take a segment and an offset. It may
   * hold other blocks too.
   */
  @Lends
  public final MemorySegment memory() {
    requireLent();
    return memory;
  }

  /** Where this block starts in {@link #memory}. */
  public final long offset() {
    return offset;
  }

  /** Exactly this block's memory, as a new segment. */
  @Lends
  public final MemorySegment asSegment() {
    return memory().asSlice(offset, bytes);
  }

  /** Reads the {@code byte} that starts {@code at} bytes into this block. */
  public final byte getByte(long at) {
    return memory.get(JAVA_BYTE, place(at, Byte.BYTES));
  }

  /** Writes the {@code byte} that starts {@code at} bytes into this block. */
  public final void setByte(long at, byte value) {
    memory.set(JAVA_BYTE, place(at, Byte.BYTES), value);
  }

  /** Reads the {@code short} that starts {@code at} bytes into this block. */
  public final short getShort(long at) {
    return memory.get(JAVA_SHORT_UNALIGNED, place(at, Short.BYTES));
  }

  /** Writes the {@code short} that starts {@code at} bytes into this block. */
  public final void setShort(long at, short value) {
    memory.set(JAVA_SHORT_UNALIGNED, place(at, Short.BYTES), value);
  }

  /** Reads the {@code char} that starts {@code at} bytes into this block. */
  public final char getChar(long at) {
    return memory.get(JAVA_CHAR_UNALIGNED, place(at, Character.BYTES));
  }

  /** Writes the {@code char} that starts {@code at} bytes into this block. */
  public final void setChar(long at, char value) {
    memory.set(JAVA_CHAR_UNALIGNED, place(at, Character.BYTES), value);
  }

  /** Reads the {@code int} that starts {@code at} bytes into this block. */
  public final int getInt(long at) {
    return memory.get(JAVA_INT_UNALIGNED, place(at, Integer.BYTES));
  }

  /** Writes the {@code int} that starts {@code at} bytes into this block. */
  public final void setInt(long at, int value) {
    memory.set(JAVA_INT_UNALIGNED, place(at, Integer.BYTES), value);
  }

  /** Reads the {@code long} that starts {@code at} bytes into this block. */
  public final long getLong(long at) {
    return memory.get(JAVA_LONG_UNALIGNED, place(at, Long.BYTES));
  }

  /** Writes the {@code long} that starts {@code at} bytes into this block. */
  public final void setLong(long at, long value) {
    memory.set(JAVA_LONG_UNALIGNED, place(at, Long.BYTES), value);
  }

  /** Reads the {@code float} that starts {@code at} bytes into this block. */
  public final float getFloat(long at) {
    return memory.get(JAVA_FLOAT_UNALIGNED, place(at, Float.BYTES));
  }

  /** Writes the {@code float} that starts {@code at} bytes into this block. */
  public final void setFloat(long at, float value) {
    memory.set(JAVA_FLOAT_UNALIGNED, place(at, Float.BYTES), value);
  }

  /** Reads the {@code double} that starts {@code at} bytes into this block. */
  public final double getDouble(long at) {
    return memory.get(JAVA_DOUBLE_UNALIGNED, place(at, Double.BYTES));
  }

  /** Writes the {@code double} that starts {@code at} bytes into this block. */
  public final void setDouble(long at, double value) {
    memory.set(JAVA_DOUBLE_UNALIGNED, place(at, Double.BYTES), value);
  }

  /** Copies {@code count} bytes of a segment, from {@code sourceAt} on, to {@code at}. */
  public final void copyFrom(long at, MemorySegment source, long sourceAt, long count) {
    MemorySegment.copy(source, sourceAt, memory, placeOfRange(at, count), count);
  }

  /** Copies {@code count} bytes, from {@code at} on, to {@code targetAt} in a segment. */
  public final void copyTo(long at, MemorySegment target, long targetAt, long count) {
    MemorySegment.copy(memory, placeOfRange(at, count), target, targetAt, count);
  }

  @Override
  public final String toString() {
    return isLent()
        ? "MemoryBlock[%s bytes at 0x%x]".formatted(bytes, address())
        : "MemoryBlock[not lent]";
  }

  /** For a lender: starts a loan of this many bytes, which the memory must hold. */
  protected final void begin(long size) {
    bytes = size;
  }

  /** For a lender: ends the loan. The block throws until the next {@link #begin}. */
  protected final void end() {
    bytes = ENDED;
  }

  /** For a lender: whether a loan has begun and not ended. */
  protected final boolean isLent() {
    return bytes != ENDED;
  }

  @SuppressWarnings({"ReferenceEquality", "MemorySegmentReferenceEquality"})
  final void moveTo(MemorySegment newMemory, long newOffset, long size) {
    // Storing a reference costs a barrier of the collector, and it is seldom another one.
    if (memory != newMemory) {
      memory = newMemory;
    }
    offset = newOffset;
    bytes = size;
  }

  /** Where a range starts in the memory. Throws unless all of it is inside this block. */
  final long placeOfRange(long at, long count) {
    if (count < 0) {
      throw outside(at, count);
    }
    return place(at, count);
  }

  private long place(long at, long count) {
    if (at < 0 || at > bytes - count) {
      throw outside(at, count);
    }
    return offset + at;
  }

  private void requireLent() {
    if (!isLent()) {
      throw new IllegalStateException(
          "This MemoryBlock is no longer lent: it was freed, or its cursor has moved on");
    }
  }

  private IndexOutOfBoundsException outside(long at, long count) {
    requireLent();
    return new IndexOutOfBoundsException(
        count + " bytes at " + at + " are outside a block of " + bytes + " bytes");
  }
}
