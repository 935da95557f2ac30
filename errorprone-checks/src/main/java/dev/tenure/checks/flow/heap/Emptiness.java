package dev.tenure.checks.flow.heap;

import dev.tenure.checks.contract.Condition;
import dev.tenure.checks.contract.Effect;
import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.flow.conditions.Predicates;
import dev.tenure.checks.flow.values.Cell;
import dev.tenure.checks.flow.values.Cursor;
import dev.tenure.checks.flow.values.Guards;
import dev.tenure.checks.flow.values.Loop;
import dev.tenure.checks.flow.values.Obj;
import dev.tenure.checks.flow.values.ObjSet;
import dev.tenure.checks.flow.values.Value;
import dev.tenure.checks.flow.values.Values;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Forgets a container's elements on the paths where the code shows that it has none. Else the path
 * around {@code if (!list.isEmpty()) list.clear()} would seem to leave them in.
 */
public final class Emptiness {
  private static final int MAX_DEPTH = 2;

  private final Guards guards;
  private final Cursor at;
  private final Predicates predicates;
  private final Containers containers;
  private final Walks walks;
  private final ObjSet counted = new ObjSet();

  public Emptiness(Values values, Predicates predicates, Containers containers) {
    this.guards = values.guards;
    this.at = values.at;
    this.predicates = predicates;
    this.containers = containers;
    this.walks = containers.walks;
  }

  /** Applies an {@code empty} effect of a container's method or field, given the value read. */
  public void learn(Effect effect, Value containers, Value result) {
    for (Value.Alt alt : containers.alts()) {
      counted.add(alt.obj());
      if (alt.obj().mayHoldLoans() || hasElements(alt.obj())) {
        forget(alt.obj(), guards.and(alt.guard(), pathsOf(effect, result)));
      }
    }
  }

  private int pathsOf(Effect effect, Value result) {
    int paths = at.here;
    for (Condition condition : effect.when()) {
      int yes = predicates.ask(condition.question(), result);
      paths = condition.holds() ? guards.and(paths, yes) : guards.minus(paths, yes);
    }
    return paths;
  }

  /** What {@link #drained} needs to know of the time before a loop. */
  public int mark() {
    return walks.removals.size();
  }

  /**
   * Looks at a loop's first iteration. One that counts or walks a container and always removes from
   * it is taken to be skipped only if that is empty, and one that empties an element to do so to
   * all the others.
   *
   * @param entering the paths that reached the loop
   * @param skipped those of them that did not run it
   */
  public void drained(Loop loop, int mark, int entering, int skipped) {
    int completed = guards.and(at.here, guards.minus(entering, skipped));
    Map<Obj, Integer> direct = new LinkedHashMap<>(0);
    Map<Obj, Integer> nested = new LinkedHashMap<>(0);
    for (Walks.Removal removal : walks.removals.subList(mark, mark())) {
      direct.merge(removal.container(), removal.guard(), guards::or);
      Obj outer = walks.sourceOf(removal.container());
      if (outer != null) {
        nested.merge(outer, removal.guard(), guards::or);
      }
    }
    for (Obj container : onAll(completed, direct)) {
      if (counted.contains(container) || walks.isWalkedBy(loop, container)) {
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
      cell.entries().forEach(entry -> inner.add(entry.obj));
      if (cell.initial() != null) {
        inner.add(cell.initial());
      }
    }
    inner.forEach(each -> clearDeeply(each, paths, depth + 1));
    if (depth == 0 || (obj.has(Trait.CONTAINER) && hasElements(obj))) {
      containers.clear(obj, paths);
    }
  }

  private List<Obj> onAll(int paths, Map<Obj, Integer> guarded) {
    List<Obj> all = new ArrayList<>(0);
    for (Map.Entry<Obj, Integer> each : guarded.entrySet()) {
      if (paths != Guards.NEVER && guards.implies(paths, each.getValue())) {
        all.add(each.getKey());
      }
    }
    return all;
  }

  private static boolean hasElements(Obj container) {
    for (Cell cell : container.cells()) {
      if (cell.field() == null && !cell.entries().isEmpty()) {
        return true;
      }
    }
    return false;
  }

  private void forget(Obj container, int paths) {
    Cell loose = container.open(Cell.LOOSE, null);
    loose.addSeenEmpty(guards, paths);
    containers.eraseElements(container, paths);
  }
}
