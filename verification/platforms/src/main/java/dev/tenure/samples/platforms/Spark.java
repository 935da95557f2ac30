package dev.tenure.samples.platforms;

import dev.tenure.pool.Inline;
import dev.tenure.pool.Pooled;

/** A pooled record with each kind of column. */
@Pooled(capacity = 4)
@SuppressWarnings("ArrayRecordComponent") // The pool stores it by value.
record Spark(
    Point position,
    Colour colour,
    long born,
    float heat,
    String name,
    @Inline(2) int[] trail,
    SparkHandle parent) {
  record Point(int x, int y) {}

  enum Colour {
    RED,
    BLUE
  }
}
