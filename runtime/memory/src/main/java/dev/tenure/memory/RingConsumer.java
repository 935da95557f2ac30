package dev.tenure.memory;

import dev.tenure.lifetime.ExhaustedException;
import dev.tenure.lifetime.Fallible;
import dev.tenure.lifetime.Lender;
import dev.tenure.lifetime.Lends;
import dev.tenure.lifetime.Reclaims;
import dev.tenure.lifetime.internal.ThreadGuard;
import dev.tenure.memory.internal.Checked;
import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;

/** The reading end of a {@link RingAllocator}, for one thread: peek, read, free. */
@Lender(Lender.Kind.RECURRING)
public final class RingConsumer {
  final ThreadGuard guard = new ThreadGuard();
  final RingLoans loans = new RingLoans("RingConsumer");
  String name = "RingConsumer";

  private final RingMemory memory;
  private final RingCursor head;
  private final RingCursor tail;

  RingConsumer(RingMemory memory, RingCursor head, RingCursor tail) {
    this.memory = memory;
    this.head = head;
    this.tail = tail;
  }

  /**
   * Lends the oldest published record, with exactly the size that the producer asked for, or
   * returns null if there is none. The record stays in the ring until {@link #free}.
   *
   * @throws IllegalStateException if the ring is closed
   */
  @Lends
  @Fallible
  public @Nullable MemorySegment peek() {
    return Checked.ON ? peekChecked() : oldest();
  }

  /**
   * Like {@link #peek()}, but never returns null.
   *
   * @throws ExhaustedException if there is no published record
   */
  @Lends
  public MemorySegment peekOrThrow() {
    MemorySegment oldest = peek();
    if (oldest == null) {
      throw empty();
    }
    return oldest;
  }

  /** Like {@link #peek()}, but lends the cursor's block, and so makes no garbage. */
  @Lends
  @Fallible
  public @Nullable MemoryBlock peek(@Reclaims @Lends MemoryCursor cursor) {
    if (Checked.ON) {
      return cursor.overAll(peekChecked());
    }
    long position = head.position();
    if (!hasRecordAt(position)) {
      return null;
    }
    long header = peekHeader(position);
    return cursor.moveTo(
        memory.segment(), RingMemory.payloadOffset(header), RingMemory.payloadBytes(header));
  }

  /**
   * Like {@link #peek(MemoryCursor)}, but never returns null.
   *
   * @throws ExhaustedException if there is no published record
   */
  @Lends
  public MemoryBlock peekOrThrow(@Reclaims @Lends MemoryCursor cursor) {
    MemoryBlock oldest = peek(cursor);
    if (oldest == null) {
      throw empty();
    }
    return oldest;
  }

  /**
   * Gives the oldest record's memory back to the producer.
   *
   * @throws IllegalStateException if there is no published record, or the ring is closed
   */
  @Reclaims
  public void free() {
    if (Checked.ON) {
      freeChecked();
    } else {
      head.passRelease(endOfOldest());
    }
  }

  private @Nullable MemorySegment oldest() {
    long position = head.position();
    return hasRecordAt(position) ? memory.payload(peekHeader(position)) : null;
  }

  private long peekHeader(long position) {
    long header = memory.readHeader(position);
    head.notePeeked(memory.endOf(position, header));
    return header;
  }

  private ExhaustedException empty() {
    return new ExhaustedException(
        name + " has no record to peek: 0 of " + memory.capacity() + " bytes are published");
  }

  private long endOfOldest() {
    head.requireOpen();
    long position = head.position();
    if (head.peekedEnd() - position > 0) {
      return head.peekedEnd();
    }
    if (!hasRecordAt(position)) {
      throw new IllegalStateException(name + " has no record to free: the ring is empty");
    }
    return memory.endOf(position, memory.readHeader(position));
  }

  private @Nullable MemorySegment peekChecked() {
    ThreadGuard.enter(guard, name);
    try {
      loans.requireNotHeldElsewhere();
      MemorySegment payload = oldest();
      return payload == null ? null : loans.lend(payload);
    } finally {
      ThreadGuard.exit(guard);
    }
  }

  private void freeChecked() {
    ThreadGuard.enter(guard, name);
    try {
      long end = endOfOldest();
      loans.reclaim();
      head.passRelease(end);
    } finally {
      ThreadGuard.exit(guard);
    }
  }

  private boolean hasRecordAt(long position) {
    head.requireOpen();
    return position != head.opposite() || position != head.refreshOpposite(tail);
  }
}
