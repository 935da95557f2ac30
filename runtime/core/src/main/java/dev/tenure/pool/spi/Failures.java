package dev.tenure.pool.spi;

import dev.tenure.handle.StaleHandleException;
import dev.tenure.handle.internal.HandleBits;
import dev.tenure.lifetime.ExhaustedException;
import java.util.ConcurrentModificationException;

/** The exceptions of pools. Building them here keeps the hot methods small enough to inline. */
final class Failures {
  private Failures() {}

  static StaleHandleException stale(String pool, long bits) {
    return new StaleHandleException(
        bits == 0
            ? pool + " was given the null handle; test what allocate() returns with isNull()"
            : pool
                + " has no live object "
                + HandleBits.describe(bits)
                + "; use find() where a handle may be stale");
  }

  static StaleHandleException replaced(String pool, long bits) {
    return new StaleHandleException(
        pool
            + " was cleared or replaced after the ref to "
            + HandleBits.describe(bits)
            + " was made; keep the handle and get a new ref");
  }

  static StaleHandleException revived(String pool, long bits) {
    return new StaleHandleException(
        pool
            + " freed "
            + HandleBits.describe(bits)
            + " after the ref was made, and allocateAt() has filled its slot since; get a new ref");
  }

  static ExhaustedException full(String pool, int size, int capacity) {
    return new ExhaustedException(
        pool + " is full: " + size + " of " + capacity + " slots are in use");
  }

  static ExhaustedException unclaimable(String pool, long bits, int capacity) {
    return new ExhaustedException(
        pool
            + " of capacity "
            + capacity
            + " has no free slot for the handle "
            + HandleBits.describe(bits));
  }

  static IllegalArgumentException otherCapacity(String pool, int capacity, int other) {
    return new IllegalArgumentException(
        pool + " of capacity " + capacity + " cannot copy one of capacity " + other);
  }

  static StaleHandleException nowhere(String pool) {
    return new StaleHandleException(
        "The cursor of "
            + pool
            + " is on no object yet; loop over it, or call get() or allocate()");
  }

  static ConcurrentModificationException changedInSort(String pool) {
    return new ConcurrentModificationException(
        pool + " was changed by the comparator that sorts it, and is left unsorted");
  }

  static ConcurrentModificationException cursorReused(String pool) {
    return new ConcurrentModificationException(
        "A loop over a cursor of "
            + pool
            + " was cut short by another over the same cursor; give each its own");
  }

  static ConcurrentModificationException rearrangedInLoop(String pool, String method) {
    return new ConcurrentModificationException(
        pool
            + " had a call of "
            + method
            + " during a loop over it; make that call after the loop");
  }

  static ConcurrentModificationException changedInLoop(String pool) {
    return new ConcurrentModificationException(
        "A loop over "
            + pool
            + " may free only its current element; use freeLater() for others, and flushFrees()"
            + " after the loop");
  }
}
