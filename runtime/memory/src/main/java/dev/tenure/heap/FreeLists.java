package dev.tenure.heap;

import dev.tenure.memory.internal.Sizes;
import org.jspecify.annotations.Nullable;

/**
 * Free spans by size: two-level segregated fit (TLSF). Each power of two is split into 32 classes,
 * and two bitmaps find the next class that has a span, in constant time.
 */
final class FreeLists {
  private static final int SPLIT_BITS = 5;
  private static final int SPLITS = 1 << SPLIT_BITS;
  private static final int LEVELS = Long.SIZE - SPLIT_BITS + 1;
  private static final int NONE = -1;
  private static final int MAX_PROBES = 64;

  private final @Nullable Span[] heads = new Span[LEVELS * SPLITS];
  private final int[] occupiedClasses = new int[LEVELS];
  private long occupiedLevels;

  void add(Span span) {
    int sizeClass = classOf(span.size);
    Span head = heads[sizeClass];
    span.free = true;
    span.previous = null;
    span.next = head;
    if (head != null) {
      head.previous = span;
    }
    heads[sizeClass] = span;
    occupiedClasses[sizeClass / SPLITS] |= 1 << (sizeClass % SPLITS);
    occupiedLevels |= 1L << (sizeClass / SPLITS);
  }

  void remove(Span span) {
    span.free = false;
    if (span.next != null) {
      span.next.previous = span.previous;
    }
    if (span.previous != null) {
      span.previous.next = span.next;
      return;
    }
    int sizeClass = classOf(span.size);
    heads[sizeClass] = span.next;
    if (span.next == null) {
      int level = sizeClass / SPLITS;
      occupiedClasses[level] &= ~(1 << (sizeClass % SPLITS));
      if (occupiedClasses[level] == 0) {
        occupiedLevels &= ~(1L << level);
      }
    }
  }

  /** A span that can hold the request. It stays in its list. */
  @Nullable Span find(long bytes, long alignment) {
    Span tightest = probe(bytes, alignment, 1);
    if (tightest != null) {
      return tightest;
    }
    long worstCase = bytes + alignment - 1;
    int sure = worstCase < 0 ? NONE : firstOccupiedFrom(classOf(worstCase) + 1);
    // With no class whose every span fits, plain TLSF refuses. A bounded look often finds one.
    return sure != NONE ? heads[sure] : probe(bytes, alignment, MAX_PROBES);
  }

  private @Nullable Span probe(long bytes, long alignment, int limit) {
    int probes = 0;
    for (int c = firstOccupiedFrom(classOf(bytes)); c != NONE; c = firstOccupiedFrom(c + 1)) {
      for (Span span = heads[c]; span != null; span = span.next) {
        if (bytes <= span.size - Sizes.padding(span.start, alignment)) {
          return span;
        }
        if (++probes == limit) {
          return null;
        }
      }
    }
    return null;
  }

  private int firstOccupiedFrom(int sizeClass) {
    int level = sizeClass / SPLITS;
    int classes = occupiedClasses[level] & (-1 << (sizeClass % SPLITS));
    if (classes == 0) {
      long levels = occupiedLevels & (-2L << level);
      if (levels == 0) {
        return NONE;
      }
      level = Long.numberOfTrailingZeros(levels);
      classes = occupiedClasses[level];
    }
    return level * SPLITS + Integer.numberOfTrailingZeros(classes);
  }

  /** Sizes below 64 have a class each; above, the six leading bits and their place decide. */
  private static int classOf(long size) {
    int droppedBits = Math.max(0, Long.SIZE - Long.numberOfLeadingZeros(size) - SPLIT_BITS - 1);
    return droppedBits * SPLITS + (int) (size >>> droppedBits);
  }
}
