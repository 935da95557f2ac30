package dev.tenure.memory;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;

/** How far one end of a ring has come. Only that end writes. See {@link CursorFields}. */
final class RingCursor extends CursorFields.After {
  /** The committed state at one moment. */
  record Snapshot(long position, long records, long bytes) {}

  private static final int MOST_CLOSE_BYTES = 32 << 10;
  private static final int PAUSES = 256;
  private static final int WORTHWHILE_BYTES = 4096;
  private static final int MOST_LOOKS_BETWEEN_WAITS = 4096;

  private static final VarHandle RECORDS_COMMITTING = field("recordsCommitting");
  private static final VarHandle BYTES_COMMITTED = field("bytesCommitted");
  private static final VarHandle RECORDS_COMMITTED = field("recordsCommitted");
  private static final VarHandle POSITION_COMMITTED = field("positionCommitted");
  private static final VarHandle PEAK = field("peak");
  private static final VarHandle REFUSALS = field("refusals");

  /** How far this end may go beyond the other's position. */
  private final int lead;

  /** With less than this left to go, this end is close behind the other. */
  private final int closeBytes;

  private RingCursor(int lead, int capacity) {
    this.lead = lead;
    closeBytes = Math.min(capacity / 8, MOST_CLOSE_BYTES);
  }

  static RingCursor ofProducer(int capacity) {
    return new RingCursor(capacity, capacity);
  }

  static RingCursor ofConsumer(int capacity) {
    return new RingCursor(0, capacity);
  }

  /** The other end's position when this end last looked. Looking is what costs. */
  long opposite() {
    return opposite;
  }

  /**
   * Looks at the other end. Each look takes a cache line from that end and stalls it, so an end
   * that follows close behind slows both. It then waits for a moment, to have more for its next
   * look.
   */
  long refreshOpposite(RingCursor other) {
    long seen = other.positionAcquire();
    boolean closeBehind = seen != opposite && seen + lead - position < closeBytes;
    opposite = closeBehind && --looksUntilWait < 0 ? waitFor(other, seen) : seen;
    return opposite;
  }

  long position() {
    return position;
  }

  /** Where the record that was peeked last ends. At or before the position, it is gone. */
  long peekedEnd() {
    return peekedEnd;
  }

  void notePeeked(long end) {
    peekedEnd = end;
  }

  /** Up to here the producer needs no other test. Going back or closing ends the stretch. */
  long stretchEnd() {
    return stretchEnd;
  }

  void beginStretch(long bytesAhead) {
    stretchEnd = position + bytesAhead;
  }

  void notePeak(long used) {
    if (used > peak) {
      PEAK.setOpaque(this, used);
    }
  }

  void countRefusal() {
    REFUSALS.setOpaque(this, refusals + 1);
  }

  long peakOpaque() {
    return (long) PEAK.getOpaque(this);
  }

  long refusalsOpaque() {
    return (long) REFUSALS.getOpaque(this);
  }

  void requireOpen() {
    if (closed) {
      throw new IllegalStateException("RingAllocator is closed");
    }
  }

  void markClosed() {
    closed = true;
    stretchEnd = position;
  }

  /** Moves past one record, unseen until {@link #commitRelease}. */
  void advance(long end, long payloadBytes) {
    position = end;
    records++;
    bytes += payloadBytes;
  }

  /** Shows the position, and every write before it, to other threads. */
  void commitRelease() {
    long count = records;
    long total = bytes;
    long end = position;
    RECORDS_COMMITTING.setOpaque(this, count);
    BYTES_COMMITTED.setRelease(this, total);
    POSITION_COMMITTED.setRelease(this, end);
    RECORDS_COMMITTED.setRelease(this, count);
  }

  /** Moves past one record and commits, for the end that counts no bytes and never rolls back. */
  void passRelease(long end) {
    long count = recordsCommitted + 1;
    position = end;
    RECORDS_COMMITTING.setOpaque(this, count);
    POSITION_COMMITTED.setRelease(this, end);
    RECORDS_COMMITTED.setRelease(this, count);
  }

  /** Goes back to the last commit. */
  void rollBack() {
    position = positionCommitted;
    stretchEnd = position;
    records = recordsCommitted;
    bytes = bytesCommitted;
  }

  /** Commits a state in which both ends stand at one position. Neither may be running. */
  void restart(Snapshot state) {
    position = state.position();
    opposite = state.position();
    peekedEnd = state.position();
    stretchEnd = state.position();
    records = state.records();
    bytes = state.bytes();
    commitRelease();
  }

  long positionAcquire() {
    return (long) POSITION_COMMITTED.getAcquire(this);
  }

  /** Reads from any thread. It tries again during a commit, and never holds up the owner. */
  Snapshot snapshot() {
    while (true) {
      long count = (long) RECORDS_COMMITTED.getAcquire(this);
      long end = positionAcquire();
      long total = (long) BYTES_COMMITTED.getAcquire(this);
      if ((long) RECORDS_COMMITTING.getAcquire(this) == count) {
        return new Snapshot(end, count, total);
      }
      Thread.onSpinWait();
    }
  }

  /**
   * Waiting is of use only while the other end runs at speed. If it does not, waits become rare.
   */
  private long waitFor(RingCursor other, long seen) {
    for (int i = 0; i < PAUSES; i++) {
      Thread.onSpinWait();
    }
    long later = other.positionAcquire();
    boolean inVain = later - seen < WORTHWHILE_BYTES;
    looksBetweenWaits = inVain ? Math.min(2 * looksBetweenWaits + 1, MOST_LOOKS_BETWEEN_WAITS) : 0;
    looksUntilWait = looksBetweenWaits;
    return later;
  }

  private static VarHandle field(String name) {
    try {
      return MethodHandles.lookup().findVarHandle(RingCursor.class, name, long.class);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("RingCursor has no field " + name, e);
    }
  }
}
