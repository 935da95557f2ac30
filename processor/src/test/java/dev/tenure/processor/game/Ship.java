package dev.tenure.processor.game;

import dev.tenure.pool.Pooled;
import dev.tenure.pool.Resettable;

/** All ships are equal, so that a pool which confuses equality with identity fails. */
@Pooled(capacity = 3)
final class Ship implements Resettable {
  int resets;
  Runnable onReset = () -> {};

  @Override
  public void reset() {
    resets++;
    onReset.run();
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Ship;
  }

  @Override
  public int hashCode() {
    return 0;
  }
}
