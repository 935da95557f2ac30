package dev.tenure.checks.flow.values;

import org.jspecify.annotations.Nullable;

/** Where the solver stands. It moves the cursor; everything else only reads it. */
public final class Cursor {
  /** The paths that reach the current place. */
  public int here = Guards.ALWAYS;

  /** The innermost loop. */
  public @Nullable Loop loop;

  /** How many times that loop has run. */
  public int iteration;

  /** Whether every enclosing loop is in its first iteration. */
  public boolean firstPass = true;

  /** The task that the current code belongs to, or null on the method's own thread. */
  public @Nullable Task task;

  public @Nullable IndirectCall indirectCall;

  /** Whether the current thread has taken a lock. */
  public boolean locked;

  private int time;

  /** A time later than all before. Times order events; 0 is before the method. */
  public int tick() {
    return ++time;
  }
}
