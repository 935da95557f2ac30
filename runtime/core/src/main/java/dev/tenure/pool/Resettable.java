package dev.tenure.pool;

/** A {@link Pooled} class whose instances are put back in order each time they are freed. */
public interface Resettable {
  /** Returns this instance to its new state. Its handle is already stale. */
  void reset();
}
