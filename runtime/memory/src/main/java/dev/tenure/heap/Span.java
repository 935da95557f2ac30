package dev.tenure.heap;

import org.jspecify.annotations.Nullable;

/** A range of addresses in a region, free or lent. The spans of a region cover it exactly. */
final class Span {
  long start;
  long size;
  boolean free;

  // Its neighbours in memory.
  @Nullable Span below;
  @Nullable Span above;

  // Its neighbours in a free list.
  @Nullable Span previous;
  @Nullable Span next;
}
