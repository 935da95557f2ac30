package dev.tenure.checks.javac;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A value for each method. Every call in a build looks one up, so nothing is hashed. */
public final class MethodTable<T> {
  private final List<@Nullable T> values = new ArrayList<>();

  public @Nullable T get(MethodInfo method) {
    return method.index < values.size() ? values.get(method.index) : null;
  }

  public void put(MethodInfo method, T value) {
    while (values.size() <= method.index) {
      values.add(null);
    }
    values.set(method.index, value);
  }
}
