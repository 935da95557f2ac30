package dev.tenure.checks.custody;

import dev.tenure.checks.contract.Term;
import dev.tenure.checks.flow.values.Guards;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Tells each field's slot how a method has released what it found there. */
final class FieldReleases {
  private final State state;
  private final Guards guards;
  private final Tests tests;
  private final int normal;
  private final List<Integer> branches;

  FieldReleases(State state, Tests tests, int normal, List<Integer> branches) {
    this.state = state;
    this.guards = state.guards;
    this.tests = tests;
    this.normal = normal;
    this.branches = branches;
  }

  void tell(List<Duties.FieldRelease> releases) {
    for (Duties.FieldRelease each : releases) {
      Thing found = each.found();
      Slot slot = Objects.requireNonNull(found.slot);
      int done = tests.isNothing(found);
      for (Duties.FieldRelease other : releases) {
        if (other.found().equals(found)) {
          done = guards.or(done, other.release().guard());
        }
      }
      boolean always = !state.isLambda && !state.isRough && guards.implies(normal, done);
      // A lambda that is kept may well be run by the clean-up.
      slot.escapes |= state.isLambda;
      Thing.Release release = each.release();
      slot.released.add(
          new Slot.Released(
              state.code,
              found.holder != null && found.holder.isThis(),
              release.site(),
              release.family(),
              each.whole(),
              always,
              !always && hangsOnForeignTest(done),
              always ? null : fieldThatDecides(found, done),
              isReplacedByArgument(found)));
    }
    if (!state.isRough) {
      state.named.forEach(this::noteIfLeftInCollection);
    }
  }

  /** Whether the method makes one test only, and that is not of its own object or arguments. */
  private boolean hangsOnForeignTest(int done) {
    if (branches.size() != 1 || state.isLambda) {
      return false;
    }
    for (Thing thing : state.named) {
      boolean isOwn = thing.path != null && thing.path.root() != Term.Root.STATIC;
      if (isOwn && tests.wasAsked(thing)) {
        return false;
      }
    }
    int truth = branches.get(0);
    return guards.implies(guards.and(normal, truth), done)
        || guards.implies(guards.minus(normal, truth), done);
  }

  /** Another field of the object, if the release happens just where that one is filled. */
  private @Nullable Slot fieldThatDecides(Thing found, int done) {
    for (Thing thing : state.named) {
      if (thing.isNull != Thing.UNASKED
          && !thing.equals(found)
          && Objects.equals(thing.holder, found.holder)
          && guards.implies(guards.minus(normal, thing.isNull), done)) {
        return thing.slot;
      }
    }
    return null;
  }

  private static boolean isReplacedByArgument(Thing found) {
    Thing.Cell cell = found.holder == null ? null : found.holder.cells.get(found.name);
    return cell != null && cell.value.alts().stream().anyMatch(alt -> alt.thing().isArgument());
  }

  /** Notes an element that is released and not removed. */
  private void noteIfLeftInCollection(Thing element) {
    Thing collection = element.holder;
    if (!element.isElement
        || collection == null
        || collection.slot == null
        || collection.isCleared
        || collection.isWritten
        || collection.isChanged
        || state.isLambda) {
      return;
    }
    if (collection.type.name().endsWith("[]")) {
      // A place in an array is not removed. It waits to be filled again.
      return;
    }
    Thing.Cell cell =
        collection.holder == null ? null : collection.holder.cells.get(collection.name);
    List<Thing.Release> endings = new ArrayList<>(element.releases);
    endings.addAll(element.silentCleanUps);
    for (Thing.Release release : endings) {
      boolean isPicked =
          element.isPicked
              || !collection.added.isEmpty()
              || !guards.implies(
                  guards.minus(element.foundOn, tests.isNothing(element)), release.guard());
      if (release.sure()
          && !release.family().equals(Families.LENT)
          && cell != null
          && cell.written == null) {
        collection.slot.dangling.add(
            new Slot.Dangling(state.code, release.site(), null, !isPicked));
      }
    }
  }
}
