package dev.tenure.checks.flow;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a register or a field holds: one object on each of several disjoint sets of paths. */
public record Value(List<Alt> alts) {
  /** More alternatives than this are forgotten, which can hide a fault but not invent one. */
  static final int MAX_ALTS = 24;

  /** One alternative. Its guard is meant together with that of the current place. */
  public record Alt(int guard, Obj obj) {}

  public static Value of(Obj obj) {
    return new Value(List.of(new Alt(Guards.ALWAYS, obj)));
  }

  /** The object, if it is the same on every path. */
  public @Nullable Obj only() {
    return alts.size() == 1 ? alts.get(0).obj() : null;
  }

  /** The integer, if it is the same on every path. */
  public @Nullable Long number() {
    Obj only = only();
    return only == null ? null : only.number();
  }

  boolean isNotable() {
    for (Alt alt : alts) {
      if (alt.obj().isNotable()) {
        return true;
      }
    }
    return false;
  }

  /** Collects alternatives, the newest first. */
  static final class Builder {
    private final State state;
    private final List<Alt> alts = new ArrayList<>(2);
    private int forgotten = Guards.NEVER;

    Builder(State state) {
      this.state = state;
    }

    void add(int guard, Obj obj) {
      if (guard == Guards.NEVER) {
        return;
      }
      for (int i = 0; i < alts.size(); i++) {
        if (alts.get(i).obj().equals(obj)) {
          alts.set(i, new Alt(state.guards.or(guard, alts.get(i).guard()), obj));
          return;
        }
      }
      if (alts.size() < MAX_ALTS) {
        alts.add(new Alt(guard, obj));
      } else {
        forgotten = state.guards.or(forgotten, guard);
      }
    }

    void add(int guard, Value value) {
      for (Alt alt : value.alts()) {
        add(state.guards.and(guard, alt.guard()), alt.obj());
      }
    }

    Value build() {
      if (forgotten != Guards.NEVER || alts.isEmpty()) {
        alts.add(new Alt(forgotten, state.unknown()));
      }
      return alts.size() == 1 ? of(alts.get(0).obj()) : new Value(alts);
    }
  }
}
