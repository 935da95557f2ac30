package dev.tenure.checks.custody;

import dev.tenure.checks.flow.values.Guards;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a variable or a field holds: one thing on each of several disjoint sets of paths. */
record Value(List<Alt> alts) {
  /** One alternative. */
  record Alt(int guard, Thing thing) {}

  static Value of(Thing thing) {
    return new Value(List.of(new Alt(Guards.ALWAYS, thing)));
  }

  /** The thing, if it is the same on every path. */
  @Nullable Thing only() {
    return alts.size() == 1 ? alts.get(0).thing() : null;
  }
}
