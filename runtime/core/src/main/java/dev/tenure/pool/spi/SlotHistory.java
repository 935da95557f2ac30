package dev.tenure.pool.spi;

import dev.tenure.handle.internal.HandleBits;
import java.util.Arrays;
import java.util.ConcurrentModificationException;

/**
 * The rare events that end a pool's loops and refs. Each is noted with the {@link DenseSlots#moves}
 * of its time, and a loop or a ref knows the count that it last saw.
 */
final class SlotHistory {
  // The latest method that moved all objects at once, for the message of a loop that it has ended.
  private String rearrangement = "";
  private long movesAtRearrangement;
  private long movesAtReplacement;
  // By slot, when a dead handle was last made valid. Empty until that first happens.
  private long[] movesAtRevival = {};
  // The latest replacement or revival: a ref from before it may now name another object.
  private long movesAtRenaming;

  /** Ends every loop. */
  void noteRearrangement(String method, long moves) {
    rearrangement = method;
    movesAtRearrangement = moves;
  }

  /** Ends every ref: its handle may come to name another object. */
  void noteReplacement(long moves) {
    movesAtReplacement = moves;
    movesAtRenaming = moves;
  }

  /** Ends the refs to what a slot held before. Its free has made their move counts lower. */
  void noteRevival(int index, int capacity, long moves) {
    if (index >= movesAtRevival.length) {
      movesAtRevival = Arrays.copyOf(movesAtRevival, capacity);
    }
    movesAtRevival[index] = moves;
    movesAtRenaming = moves;
  }

  /** Whether any handle may have come to name another object since then. */
  boolean hasRenamedSince(long movesThen) {
    return movesThen < movesAtRenaming;
  }

  /** Throws if this handle has. */
  void requireSameObject(String pool, long bits, long movesThen) {
    if (bits == 0) {
      throw Failures.nowhere(pool);
    }
    if (movesThen < movesAtReplacement) {
      throw Failures.replaced(pool, bits);
    }
    int index = HandleBits.index(bits);
    if (index < movesAtRevival.length && movesThen < movesAtRevival[index]) {
      throw Failures.revived(pool, bits);
    }
  }

  ConcurrentModificationException changedInLoop(String pool, long seenMoves) {
    return seenMoves < movesAtRearrangement
        ? Failures.rearrangedInLoop(pool, rearrangement)
        : Failures.changedInLoop(pool);
  }
}
