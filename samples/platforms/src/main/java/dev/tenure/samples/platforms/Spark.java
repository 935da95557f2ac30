package dev.tenure.samples.platforms;

import dev.tenure.pool.Pooled;

/** A pooled record with each kind of column. */
@Pooled(capacity = 4)
record Spark(Point position, Colour colour, long born, SparkHandle parent) {
  record Point(int x, int y) {}

  enum Colour {
    RED,
    BLUE
  }
}
