package dev.tenure.memory;

/**
 * The layout of a {@link RingCursor}. The position that the other end polls has a pair of cache
 * lines to itself, and so has the rest.
 *
 * <p>The JVM may reorder the fields of one class, but puts a superclass's first. An array would
 * have a fixed layout too, but its bounds checks make the ring's methods too large to inline.
 */
final class CursorFields {
  private CursorFields() {}

  abstract static class Before {
    long a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14;
  }

  abstract static class Owned extends Before {
    // Private to the owner, and committed or not.
    long position;
    long records;
    long bytes;
    long opposite;
    long looksBetweenWaits;
    long looksUntilWait;
    long peekedEnd;
    long stretchEnd;
    boolean closed;

    // The producer's figures, which any thread may read.
    long peak;
    long refusals;

    // A sequence lock whose sequence is the record count: equal counts mean no commit is under way.
    long recordsCommitting;
    long bytesCommitted;
    long recordsCommitted;
  }

  abstract static class Between extends Owned {
    long b0, b1, b2, b3, b4, b5, b6, b7, b8, b9, b10, b11, b12, b13, b14;
  }

  abstract static class Polled extends Between {
    long positionCommitted;
  }

  abstract static class After extends Polled {
    long c0, c1, c2, c3, c4, c5, c6, c7, c8, c9, c10, c11, c12, c13, c14;
  }
}
