package dev.tenure.checks.flow.values;

/** The limits that some work has reached. */
public final class Limits {
  private int reached;

  public void reach(Limit limit) {
    reached |= limit.bit;
  }

  /** Gives back whether there is room, and notes the limit if there is none. */
  public boolean allow(boolean room, Limit limit) {
    if (!room) {
      reach(limit);
    }
    return room;
  }

  public void addAll(Limits others) {
    reached |= others.reached;
  }

  public boolean has(Limit limit) {
    return (reached & limit.bit) != 0;
  }
}
