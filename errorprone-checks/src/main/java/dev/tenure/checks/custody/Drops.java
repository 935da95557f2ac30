package dev.tenure.checks.custody;

import dev.tenure.checks.contract.Term;
import dev.tenure.checks.flow.values.Guards;
import dev.tenure.checks.ir.Site;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Finds the values that a method takes out of fields and collections without seeing to them. */
final class Drops {
  private static final int MAX_DROPS = 24;

  /**
   * A place that may lose a value.
   *
   * @param old the value of a field, or the collection that loses elements
   * @param cell the field, or null for a collection
   * @param nulls whether the field gets null or zero
   * @param inCallee the drop that a callee makes here, if it is not the method's own
   */
  private record Candidate(
      Thing old,
      Thing.@Nullable Cell cell,
      boolean nulls,
      int guard,
      Site site,
      @Nullable Drop inCallee) {}

  /** A store of a new resource at a place in a collection, and what stood there. */
  private record Displacement(Thing container, Thing old, int guard, Site site) {}

  private final State state;
  private final Guards guards;
  private final Tests tests;
  private final List<Candidate> candidates = new ArrayList<>();
  private final List<Displacement> displacements = new ArrayList<>(0);

  Drops(State state, Tests tests) {
    this.state = state;
    this.guards = state.guards;
    this.tests = tests;
  }

  /** Call before the field is written. */
  void overwrite(Thing.Cell cell, Value value, int guard, Site site, @Nullable Drop inCallee) {
    int paths = Guards.NEVER;
    for (Value.Alt old : state.on(cell.value, guard)) {
      paths = old.thing().equals(cell.initial) ? old.guard() : paths;
    }
    if (cell.slot != null
        && value.alts().stream().noneMatch(alt -> alt.thing().equals(cell.initial))) {
      candidates.add(
          new Candidate(
              cell.initial,
              cell,
              value.alts().stream().allMatch(alt -> alt.thing().constant != null),
              paths,
              site,
              inCallee));
    }
  }

  void remove(Thing container, int guard, Site site, @Nullable Drop inCallee) {
    if (container.slot != null) {
      candidates.add(new Candidate(container, null, false, guard, site, inCallee));
    }
  }

  /** Call before an element is written, with what the place holds. */
  void displace(Thing container, Value old, Value value, int guard, Site site) {
    Thing element = old.only();
    Thing fresh = value.only();
    if (container.slot != null
        && element != null
        && element.isElement
        && fresh != null
        && fresh.needsRelease()) {
      displacements.add(new Displacement(container, element, guard, site));
    }
  }

  /** The drops that are left to the callers, by the path of what is lost. */
  Map<Term, Drop> lost(int normal) {
    Map<Term, Drop> drops = new LinkedHashMap<>();
    for (Candidate candidate : candidates) {
      Thing old = candidate.old();
      Term path = old.path;
      if (path != null
          && path.root() == Term.Root.THIS
          && state.code.isConstructor()
          && !state.isLambda) {
        continue;
      }
      int paths = guards.minus(guards.and(candidate.guard(), normal), tests.isNothing(old));
      paths = guards.minus(paths, old.custody.held);
      if (path == null
          || old.isLater
          || paths == Guards.NEVER
          || isSeenTo(candidate)
          || dependsOnFlag(paths, old)) {
        if (candidate.inCallee() != null
            && (path == null
                || old.contentsSeenTo
                || !old.releases.isEmpty()
                || dependsOnFlag(paths, old))) {
          candidate.inCallee().isCovered = true;
        }
        continue;
      }
      Drop drop = candidate.inCallee() != null ? candidate.inCallee() : ownDrop(candidate, paths);
      boolean kept =
          drop == null || drop.kind != Drop.Kind.REPLACED || drop.kind == kindOf(candidate, paths);
      if (drop != null && kept && drops.size() < MAX_DROPS) {
        drops.putIfAbsent(candidate.cell() == null ? path.then(Term.ANY_ELEMENT) : path, drop);
      }
    }
    displacements.forEach(each -> addIfLost(each, normal, drops));
    return drops;
  }

  private void addIfLost(Displacement store, int normal, Map<Term, Drop> drops) {
    Thing container = store.container();
    int paths = guards.minus(guards.and(store.guard(), normal), tests.isNothing(store.old()));
    if (container.path != null
        && container.slot != null
        && paths != Guards.NEVER
        && !container.isLater
        && !container.isCleared
        && !container.contentsSeenTo
        && !dependsOnFlag(paths, container)) {
      drops.putIfAbsent(
          container.path.then(Term.SOME_ELEMENT),
          new Drop(Drop.Kind.DISPLACED, container.slot, store.site()));
    }
  }

  private @Nullable Drop ownDrop(Candidate candidate, int paths) {
    Drop.Kind kind = kindOf(candidate, paths);
    Slot slot = candidate.old().slot;
    if (kind == null || slot == null) {
      return null;
    }
    Drop drop = new Drop(kind, slot, candidate.site());
    drop.isExpected = candidate.old().isNull != Thing.UNASKED;
    return drop;
  }

  /** How a value is lost. What takes its place counts only if that is a new resource. */
  private Drop.@Nullable Kind kindOf(Candidate candidate, int paths) {
    Thing.Cell cell = candidate.cell();
    if (cell == null) {
      return Drop.Kind.REMOVED;
    } else if (candidate.nulls()) {
      return state.program.mayBeResource(cell.initial.type) ? Drop.Kind.NULLED : null;
    }
    for (Value.Alt alt : state.on(cell.value, paths)) {
      if (holdsResource(alt.thing(), alt.guard(), 2)) {
        return Drop.Kind.REPLACED;
      }
    }
    return null;
  }

  private boolean holdsResource(Thing thing, int paths, int depth) {
    state.spend();
    if (thing.needsRelease()) {
      return !guards.implies(paths, thing.custody.settled);
    }
    for (Value.Alt content : thing.contents()) {
      if (depth > 0 && thing.path == null && holdsResource(content.thing(), paths, depth - 1)) {
        return true;
      }
    }
    return false;
  }

  /** A release on some of the paths is taken to be on the right ones. */
  private boolean isSeenTo(Candidate candidate) {
    Thing old = candidate.old();
    int among = candidate.nulls() ? candidate.guard() : Guards.ALWAYS;
    return old.contentsSeenTo
        || old.custody.adopted != Guards.NEVER
        || guards.meet(old.custody.settled, among);
  }

  /** Whether the paths test a flag of the object, which may well say that the field is empty. */
  private boolean dependsOnFlag(int paths, Thing old) {
    if (paths == Guards.NEVER) {
      return false;
    }
    for (Thing thing : state.named) {
      if (thing.slot != null && !thing.equals(old) && Objects.equals(thing.holder, old.holder)) {
        boolean isFlag =
            thing.truth != Thing.UNASKED
                && (guards.implies(paths, thing.truth) || !guards.meet(paths, thing.truth));
        if (isFlag || (thing.isNull != Thing.UNASKED && guards.implies(paths, thing.isNull))) {
          return true;
        }
      }
    }
    return false;
  }
}
