package dev.tenure.memory;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;

/**
 * How far one end of a ring has come. Only that end writes.
 *
 * <p>The state is in an array, since only an array has a fixed layout. The position that the other
 * end polls has a pair of cache lines to itself, and so has the rest.
 */
final class RingCursor {
  /** The committed state at one moment. */
  record Snapshot(long position, long records, long bytes) {}

  private static final VarHandle CELL = MethodHandles.arrayElementVarHandle(long[].class);
  private static final int GAP = 16;

  // Private to the owner, and committed or not.
  private static final int POSITION = GAP;
  private static final int RECORDS = POSITION + 1;
  private static final int BYTES = POSITION + 2;
  private static final int OPPOSITE = POSITION + 3;

  // A sequence lock whose sequence is the record count: equal counts mean no commit is under way.
  private static final int RECORDS_COMMITTING = POSITION + 4;
  private static final int BYTES_COMMITTED = POSITION + 5;
  private static final int RECORDS_COMMITTED = POSITION + 6;

  private static final int POSITION_COMMITTED = RECORDS_COMMITTED + GAP;

  private final long[] cells = new long[POSITION_COMMITTED + GAP];

  long position() {
    return cells[POSITION];
  }

  /** The other end's position when this end last looked. Looking is what costs. */
  long opposite() {
    return cells[OPPOSITE];
  }

  long refreshOpposite(RingCursor other) {
    cells[OPPOSITE] = other.positionAcquire();
    return cells[OPPOSITE];
  }

  /** Moves past one record, unseen until {@link #commitRelease}. */
  void advance(long position, long payloadBytes) {
    long[] state = cells;
    state[POSITION] = position;
    state[RECORDS]++;
    state[BYTES] += payloadBytes;
  }

  /** Shows the position, and every write before it, to other threads. */
  void commitRelease() {
    long[] state = cells;
    long records = state[RECORDS];
    long bytes = state[BYTES];
    long position = state[POSITION];
    CELL.setOpaque(state, RECORDS_COMMITTING, records);
    CELL.setRelease(state, BYTES_COMMITTED, bytes);
    CELL.setRelease(state, POSITION_COMMITTED, position);
    CELL.setRelease(state, RECORDS_COMMITTED, records);
  }

  /** Goes back to the last commit. */
  void rollBack() {
    cells[POSITION] = cells[POSITION_COMMITTED];
    cells[RECORDS] = cells[RECORDS_COMMITTED];
    cells[BYTES] = cells[BYTES_COMMITTED];
  }

  /** Commits a state in which both ends stand at one position. Neither may be running. */
  void restart(Snapshot state) {
    cells[POSITION] = state.position();
    cells[OPPOSITE] = state.position();
    cells[RECORDS] = state.records();
    cells[BYTES] = state.bytes();
    commitRelease();
  }

  long positionAcquire() {
    return (long) CELL.getAcquire(cells, POSITION_COMMITTED);
  }

  /** Reads from any thread. It tries again during a commit, and never holds up the owner. */
  Snapshot snapshot() {
    while (true) {
      long records = (long) CELL.getAcquire(cells, RECORDS_COMMITTED);
      long position = positionAcquire();
      long bytes = (long) CELL.getAcquire(cells, BYTES_COMMITTED);
      if ((long) CELL.getAcquire(cells, RECORDS_COMMITTING) == records) {
        return new Snapshot(position, records, bytes);
      }
      Thread.onSpinWait();
    }
  }
}
