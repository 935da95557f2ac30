package dev.tenure.checks.flow.values;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** What a register or a field holds: one object on each of several disjoint sets of paths. */
public final class Value {
  /** More alternatives than this are forgotten, which can hide a fault but not invent one. */
  public static final int MAX_ALTS = 24;

  /** One alternative. Its guard is meant together with that of the current place. */
  public record Alt(int guard, Obj obj) {}

  private final Alt[] alts;
  private final @Nullable Obj only;

  private Value(Alt... alts) {
    this.alts = alts;
    this.only = alts.length == 1 ? alts[0].obj() : null;
  }

  public static Value of(Obj obj) {
    if (obj.alone == null) {
      obj.alone = new Value(new Alt(Guards.ALWAYS, obj));
    }
    return obj.alone;
  }

  /** The alternatives, which the caller must not change. */
  public Alt[] alts() {
    return alts;
  }

  /** The object, if it is the same on every path. */
  public @Nullable Obj only() {
    return only;
  }

  /** The integer, if it is the same on every path. */
  public @Nullable Long number() {
    return only == null ? null : only.number();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Value value && Arrays.equals(alts, value.alts);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(alts);
  }

  public boolean isNotable() {
    for (Alt alt : alts) {
      if (alt.obj().isNotable()) {
        return true;
      }
    }
    return false;
  }

  /** Collects alternatives, the newest first. */
  public static final class Builder {
    private final Values values;
    private Alt[] alts = new Alt[2];
    private int count;
    private int forgotten = Guards.NEVER;

    Builder(Values values) {
      this.values = values;
    }

    public void add(int guard, Obj obj) {
      if (guard == Guards.NEVER) {
        return;
      }
      for (int i = 0; i < count; i++) {
        if (alts[i].obj().equals(obj)) {
          alts[i] = new Alt(values.guards.or(guard, alts[i].guard()), obj);
          return;
        }
      }
      if (count < MAX_ALTS) {
        append(new Alt(guard, obj));
      } else {
        forgotten = values.guards.or(forgotten, guard);
        values.guards.limits.reach(Limit.ALTERNATIVES);
      }
    }

    private void append(Alt alt) {
      if (count == alts.length) {
        alts = Arrays.copyOf(alts, MAX_ALTS + 1);
      }
      alts[count++] = alt;
    }

    public void add(int guard, Value value) {
      for (Alt alt : value.alts()) {
        add(values.guards.and(guard, alt.guard()), alt.obj());
      }
    }

    public Value build() {
      if (forgotten != Guards.NEVER || count == 0) {
        append(new Alt(forgotten, values.unknown()));
      }
      return count == 1 ? of(alts[0].obj()) : new Value(Arrays.copyOf(alts, count));
    }
  }
}
