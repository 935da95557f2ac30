package dev.tenure.memory;

import dev.tenure.lifetime.Fallible;
import dev.tenure.lifetime.Lender;
import dev.tenure.lifetime.Lends;
import dev.tenure.lifetime.Reclaims;
import dev.tenure.lifetime.internal.ThreadGuard;
import dev.tenure.memory.internal.Checked;
import dev.tenure.memory.internal.Recorder;
import dev.tenure.memory.internal.Sizes;
import java.lang.foreign.MemorySegment;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The writing end of a {@link RingAllocator}, for one thread: allocate, fill, publish. */
@Lender(Lender.Kind.RECURRING)
public final class RingProducer implements Allocator {
  private static final long REFUSED = -1;
  private static final int LONGEST_STRETCH = 4096;

  final ThreadGuard guard = new ThreadGuard();
  final RingLoans loans = new RingLoans("RingProducer");
  String name = "RingProducer";

  private final RingMemory memory;
  private final RingCursor tail;
  private final RingCursor head;
  private long nextReportAt;

  RingProducer(RingMemory memory, RingCursor tail, RingCursor head) {
    this.memory = memory;
    this.tail = tail;
    this.head = head;
  }

  /**
   * Lends a record that the consumer will see after {@link #publish}. Returns null while the ring
   * is too full, and always for more than {@link RingAllocator#maxRecordSize} bytes.
   */
  @Override
  @Lends
  @Fallible
  public @Nullable MemorySegment allocate(long bytes, long alignment) {
    Sizes.checkRequest(bytes, alignment);
    return Checked.ON ? allocateChecked(bytes, alignment) : takeSegment(bytes, alignment);
  }

  @Override
  @Lends
  @Fallible
  public @Nullable MemoryBlock allocate(
      @Reclaims @Lends MemoryCursor cursor, long bytes, long alignment) {
    Objects.requireNonNull(cursor, "cursor");
    Sizes.checkRequest(bytes, alignment);
    if (Checked.ON) {
      return cursor.overAll(allocateChecked(bytes, alignment));
    }
    long offset = take(bytes, alignment);
    return offset == REFUSED ? null : cursor.moveTo(memory.segment(), offset, bytes);
  }

  // Not inherited, for the reason that FrameAllocator gives.

  @Override
  @Lends
  @Fallible
  public @Nullable MemorySegment allocate(long bytes) {
    return allocate(bytes, DEFAULT_ALIGNMENT);
  }

  @Override
  @Lends
  public MemorySegment allocateOrThrow(long bytes) {
    return allocateOrThrow(bytes, DEFAULT_ALIGNMENT);
  }

  @Override
  @Lends
  public MemorySegment allocateOrThrow(long bytes, long alignment) {
    MemorySegment segment = allocate(bytes, alignment);
    if (segment == null) {
      throw Sizes.noRoom(this, bytes, alignment);
    }
    return segment;
  }

  /** Hands the consumer, all at once, every record allocated since the last publish or abort. */
  @Reclaims
  public void publish() {
    if (Checked.ON) {
      publishChecked();
    } else {
      tail.requireOpen();
      tail.commitRelease();
    }
  }

  /** Drops every record allocated since the last publish or abort. */
  @Reclaims
  public void abort() {
    ThreadGuard.enter(guard, name);
    try {
      loans.reclaim();
      tail.rollBack();
    } finally {
      ThreadGuard.exit(guard);
    }
  }

  @Override
  public String toString() {
    return "%s[%s of %s bytes used, records of up to %s]"
        .formatted(name, used(), memory.capacity(), memory.maxRecordSize());
  }

  // This must compile to little code: a caller that cannot inline it makes a segment each time.
  private @Nullable MemorySegment takeSegment(long bytes, long alignment) {
    long offset = take(bytes, alignment);
    return offset == REFUSED ? null : memory.segment().asSlice(offset, bytes);
  }

  /** Adds a record and returns the offset of its payload, or {@link #REFUSED}. */
  private long take(long bytes, long alignment) {
    long start = tail.position();
    long payload = (start + RingMemory.HEADER_BYTES + alignment - 1) & -alignment;
    if (alignment > LONGEST_STRETCH || bytes >= tail.stretchEnd() - payload) {
      return takeBeyondStretch(bytes, alignment);
    }
    long offset = memory.offsetOf(payload);
    memory.writeHeader(start, RingMemory.header(offset, bytes));
    tail.advance((payload + bytes + 7) & -8, bytes);
    return offset;
  }

  private long takeBeyondStretch(long bytes, long alignment) {
    tail.requireOpen();
    long start = tail.position();
    long header = memory.plan(start, bytes, alignment);
    long end = memory.endOf(start, header);
    if (header == RingMemory.NO_FIT || !isFreeUpTo(end)) {
      report(bytes);
      return REFUSED;
    }
    memory.writeHeader(start, header);
    tail.advance(end, bytes);
    beginStretch(end);
    return RingMemory.payloadOffset(header);
  }

  /** A stretch is free memory in which a record cannot wrap, be too large or set a new peak. */
  private void beginStretch(long position) {
    long belowPeak = tail.peak - (position - tail.opposite());
    long inThisLap = memory.capacity() - memory.offsetOf(position);
    long longest = Math.min(LONGEST_STRETCH, memory.maxRecordSize());
    long bytes = Math.min(longest, Math.min(belowPeak, inThisLap));
    tail.beginStretch(bytes);
    memory.prefetch(position, bytes);
  }

  private @Nullable MemorySegment allocateChecked(long bytes, long alignment) {
    ThreadGuard.enter(guard, name);
    try {
      loans.requireNotHeldElsewhere();
      MemorySegment payload = takeSegment(bytes, alignment);
      return payload == null ? null : loans.lend(payload);
    } finally {
      ThreadGuard.exit(guard);
    }
  }

  private void publishChecked() {
    ThreadGuard.enter(guard, name);
    try {
      tail.requireOpen();
      loans.reclaim();
      tail.commitRelease();
    } finally {
      ThreadGuard.exit(guard);
    }
  }

  /** Looking at the consumer is what costs, and is needed only for what may be a new peak. */
  private boolean isFreeUpTo(long end) {
    return end - tail.opposite() <= tail.peak || isFreeAtASecondLook(end);
  }

  private boolean isFreeAtASecondLook(long end) {
    long used = end - tail.refreshOpposite(head);
    if (used > memory.capacity()) {
      return false;
    }
    tail.notePeak(used);
    return true;
  }

  private long used() {
    return tail.position() - head.positionAcquire();
  }

  /** A producer may spin on a full ring, so refusals are reported once in half a lap. */
  private void report(long bytes) {
    tail.countRefusal();
    long position = tail.position();
    if (position - nextReportAt >= 0
        && Recorder.exhausted(this, name, bytes, position - tail.opposite(), memory.capacity())) {
      nextReportAt = position + memory.maxRecordSize();
    }
  }
}
