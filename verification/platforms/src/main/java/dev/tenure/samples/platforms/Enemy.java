package dev.tenure.samples.platforms;

import dev.tenure.pool.Pooled;
import dev.tenure.pool.Resettable;

/** A pooled class. */
@Pooled(capacity = 2)
final class Enemy implements Resettable {
  int health = 100;

  @Override
  public void reset() {
    health = 100;
  }
}
