package dev.tenure.archunit.internal.program;

import org.jspecify.annotations.Nullable;

/**
 * A value's arrival at a site.
 *
 * @param position which operand it is; for a lambda, which parameter of the target
 * @param calls the calls that the value was followed into, if known
 */
public record Use(Site site, int position, @Nullable Calls calls) {
  /** A call stack, innermost first. It keeps one helper's many callers apart. */
  public record Calls(Site call, @Nullable Calls outer) {
    int depth() {
      return outer == null ? 1 : outer.depth() + 1;
    }
  }

  public boolean isReceiver() {
    return position == 0 && !site.isStatic();
  }
}
