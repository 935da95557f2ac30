package dev.tenure.checks.flow;

import dev.tenure.checks.contract.Condition;
import dev.tenure.checks.contract.Effect;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Forgets a container's elements on the paths where the code shows that it has none. Else the path
 * around {@code if (!list.isEmpty()) list.clear()} would seem to leave them in.
 */
final class Emptiness {
  private record Removal(Obj container, int guard) {}

  private final State state;
  private final List<Removal> removals = new ArrayList<>(0);

  Emptiness(State state) {
    this.state = state;
  }

  /** Applies an {@code empty} effect of a container's method or field, given the value read. */
  void learn(Effect effect, Value containers, Value result) {
    for (Value.Alt alt : containers.alts()) {
      if (alt.obj().mayHoldLoans || hasElements(alt.obj())) {
        forget(alt.obj(), state.guards.and(alt.guard(), pathsOf(effect, result)));
      }
    }
  }

  private int pathsOf(Effect effect, Value result) {
    int paths = state.here;
    for (Condition condition : effect.when()) {
      int yes = state.predicates.ask(condition.question(), result);
      paths = condition.holds() ? state.guards.and(paths, yes) : state.guards.minus(paths, yes);
    }
    return paths;
  }

  void removed(Obj container, int guard) {
    if (state.loop != null) {
      removals.add(new Removal(container, guard));
    }
  }

  /** What {@link #drained} needs to know of the time before a loop. */
  int mark() {
    return removals.size();
  }

  /**
   * After a loop's first iteration: one that always removes from a container is taken to be skipped
   * only if that is empty.
   */
  void drained(int mark, int skipped) {
    Map<Obj, Integer> all = new LinkedHashMap<>(0);
    for (Removal removal : removals.subList(mark, removals.size())) {
      int before = all.getOrDefault(removal.container(), Guards.NEVER);
      all.put(removal.container(), state.guards.or(before, removal.guard()));
    }
    for (Map.Entry<Obj, Integer> each : all.entrySet()) {
      if (state.here != Guards.NEVER && state.guards.implies(state.here, each.getValue())) {
        forget(each.getKey(), skipped);
      }
    }
  }

  private static boolean hasElements(Obj container) {
    for (Cell cell : container.cells()) {
      if (cell.field == null && !cell.entries.isEmpty()) {
        return true;
      }
    }
    return false;
  }

  private void forget(Obj container, int paths) {
    Cell loose = Heap.cell(container, Cell.LOOSE, null);
    loose.seenEmpty = state.guards.or(loose.seenEmpty, paths);
    for (Cell cell : container.cells()) {
      if (cell.field == null) {
        cell.erase(state.guards, paths);
      }
    }
  }
}
