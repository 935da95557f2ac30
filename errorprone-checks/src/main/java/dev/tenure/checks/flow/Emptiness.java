package dev.tenure.checks.flow;

import dev.tenure.checks.contract.Condition;
import dev.tenure.checks.contract.Effect;
import dev.tenure.checks.contract.Trait;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Forgets a container's elements on the paths where the code shows that it has none. Else the path
 * around {@code if (!list.isEmpty()) list.clear()} would seem to leave them in.
 */
final class Emptiness {
  private static final int MAX_DEPTH = 2;

  private record Removal(Obj container, int guard) {}

  private final State state;
  private final List<Removal> removals = new ArrayList<>(0);

  /** For each element that a loop has read, its container. */
  private final Map<Obj, Obj> sources = new HashMap<>(0);

  private final Set<Obj> counted = new HashSet<>(0);

  /** When a single element of each container was last read or nulled. */
  private final Map<Obj, Integer> walkedAt = new HashMap<>(0);

  Emptiness(State state) {
    this.state = state;
  }

  /** Applies an {@code empty} effect of a container's method or field, given the value read. */
  void learn(Effect effect, Value containers, Value result) {
    for (Value.Alt alt : containers.alts()) {
      counted.add(alt.obj());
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

  void nulled(Obj array, int guard) {
    walkedAt.put(array, state.tick());
    removed(array, guard);
  }

  void read(Value elements, Value containers, @Nullable Obj key) {
    Obj container = containers.only();
    boolean sameEachTime = key != null && key.constant != null && key.number() == null;
    if (container != null && state.loop != null && !sameEachTime) {
      walkedAt.put(container, state.tick());
      for (Value.Alt element : elements.alts()) {
        sources.put(element.obj(), container);
      }
    }
  }

  /** What {@link #drained} needs to know of the time before a loop. */
  int mark() {
    return removals.size();
  }

  /**
   * Looks at a loop's first iteration. One that counts or walks a container and always removes from
   * it is taken to be skipped only if that is empty, and one that empties an element to do so to
   * all the others.
   *
   * @param entering the paths that reached the loop
   * @param skipped those of them that did not run it
   */
  void drained(State.Loop loop, int mark, int entering, int skipped) {
    Guards guards = state.guards;
    int completed = guards.and(state.here, guards.minus(entering, skipped));
    Map<Obj, Integer> direct = new LinkedHashMap<>(0);
    Map<Obj, Integer> nested = new LinkedHashMap<>(0);
    for (Removal removal : removals.subList(mark, removals.size())) {
      direct.merge(removal.container(), removal.guard(), guards::or);
      Obj outer = sourceOf(removal.container());
      if (outer != null) {
        nested.merge(outer, removal.guard(), guards::or);
      }
    }
    for (Obj container : onAll(completed, direct)) {
      if (counted.contains(container) || walkedAt.getOrDefault(container, 0) > loop.started()) {
        forget(container, skipped);
      }
    }
    for (Obj container : onAll(completed, nested)) {
      clearDeeply(container, entering, 0);
    }
  }

  /** The inner containers may have names of their own. */
  private void clearDeeply(Obj obj, int paths, int depth) {
    List<Obj> inner = new ArrayList<>();
    for (Cell cell : depth < MAX_DEPTH ? obj.cells() : new Cell[0]) {
      cell.entries.forEach(entry -> inner.add(entry.obj));
      if (cell.initial != null) {
        inner.add(cell.initial);
      }
    }
    inner.forEach(each -> clearDeeply(each, paths, depth + 1));
    if (depth == 0 || (obj.has(Trait.CONTAINER) && hasElements(obj))) {
      state.containers.clear(obj, paths);
    }
  }

  private List<Obj> onAll(int paths, Map<Obj, Integer> guarded) {
    List<Obj> all = new ArrayList<>(0);
    for (Map.Entry<Obj, Integer> each : guarded.entrySet()) {
      if (paths != Guards.NEVER && state.guards.implies(paths, each.getValue())) {
        all.add(each.getKey());
      }
    }
    return all;
  }

  /** The container that this is an element of, or a part of an element of. */
  private @Nullable Obj sourceOf(Obj part) {
    Obj source = sources.get(part);
    return source != null || part.holder == null ? source : sourceOf(part.holder);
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
    state.containers.eraseElements(container, paths);
  }
}
