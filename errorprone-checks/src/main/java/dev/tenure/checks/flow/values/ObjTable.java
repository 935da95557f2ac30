package dev.tenure.checks.flow.values;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** What one analysis knows of each object of a run. It is an array, and so cheaper than a map. */
public final class ObjTable<T> {
  private static final Object[] EMPTY = {};

  private @Nullable Object[] facts = EMPTY;

  @SuppressWarnings("unchecked") // Only put() stores here.
  public @Nullable T get(Obj obj) {
    return obj.index < facts.length ? (T) facts[obj.index] : null;
  }

  public void put(Obj obj, T fact) {
    if (obj.index >= facts.length) {
      facts = Arrays.copyOf(facts, 2 * obj.index + 16);
    }
    facts[obj.index] = fact;
  }
}
