package dev.tenure.checks.custody;

import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.contract.TypeFacts;
import dev.tenure.checks.flow.values.Guards;
import dev.tenure.checks.ir.Site;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Moves a thing between the states owned, released, adopted and shared, and sees their misuse. */
final class Duties {
  /**
   * A release of something that was found in a field.
   *
   * @param found the value of the field
   * @param whole whether that value itself ends
   */
  record FieldRelease(Thing found, Thing.Release release, boolean whole) {}

  final List<FieldRelease> fieldReleases = new ArrayList<>();

  private final State state;
  private final Guards guards;
  private final Tests tests;
  private final Lambdas lambdas;

  /** Only the first use after a release is reported. */
  private final Set<Thing> misused = new HashSet<>();

  Duties(State state, Tests tests, Lambdas lambdas) {
    this.state = state;
    this.guards = state.guards;
    this.tests = tests;
    this.lambdas = lambdas;
  }

  void acquire(Thing thing, String family, int guard, Site site) {
    if (thing.isThis()) {
      if (!state.code.isConstructor() || !Families.isEager(family)) {
        return;
      }
      state.program.acquiresSelf(state.code, site);
    } else if (thing.path != null
        || thing.constant != null
        || (!thing.isTracked && thing.holder != null)) {
      return;
    }
    Thing.Acquisition earlier = thing.acquisition;
    if (earlier == null || earlier.family().equals(Families.LATENT)) {
      Site place = earlier == null ? site : earlier.site();
      thing.acquisition = new Thing.Acquisition(guard, family, place, state.loop != null);
      thing.isTracked = true;
      state.acquired.add(thing);
    }
  }

  /** Releases a thing. The fields that it was found in are told by {@link #releasedFrom}. */
  void release(Thing thing, Thing.Release release) {
    if (thing.constant != null) {
      return;
    }
    state.spend();
    Thing.Acquisition acquisition = thing.origin();
    if (acquisition != null
        && release.sure()
        && Families.clash(acquisition.family(), release.family())
        && isEvident(acquisition.guard(), release.guard())) {
      state.report(
          new Breach(
              Breach.Kind.WRONG_FAMILY,
              release.site(),
              thing.name,
              acquisition.family(),
              acquisition.site(),
              null));
    }
    thing.releases = Thing.with(thing.releases, release);
    discharge(thing, release.guard());
    Thing.Release unsure =
        new Thing.Release(
            release.guard(), release.family(), release.site(), Thing.Odds.UNKNOWN, false);
    Thing named = thing;
    while (named.path == null && named.holder != null) {
      named = named.holder;
    }
    if (thing.path == null && named.path != null && named.releases.isEmpty()) {
      // The thing lies too deep to be named, so callers hear of the object around it.
      String family =
          Families.isEager(release.family()) && !release.family().equals(Families.ANY)
              ? Families.OBJECT
              : release.family();
      named.releases =
          Thing.with(
              named.releases,
              new Thing.Release(
                  release.guard(), family, release.site(), Thing.Odds.UNKNOWN, false));
    }
    for (Thing other : standsFor(thing)) {
      if (other.releases.stream().noneMatch(unsure::equals)) {
        release(other, unsure);
        releasedFrom(other, unsure, false);
      }
    }
  }

  /** The things that a view shares its memory with, or that an element may be. */
  private static List<Thing> standsFor(Thing thing) {
    List<Thing> others = new ArrayList<>(0);
    for (Value.Alt base : thing.bases) {
      others.add(base.thing());
    }
    for (Thing inner = thing; inner.holder != null; inner = inner.holder) {
      if (inner.isElement || inner.holder.type.has(Trait.CONTAINER)) {
        for (Value.Alt element : Heap.elementsPutIn(inner.holder)) {
          others.add(element.thing());
        }
      }
      if (inner.isPart) {
        for (Value.Alt base : inner.holder.bases) {
          others.add(base.thing());
        }
      }
    }
    return others;
  }

  /** Notes that a thing, or something in it, is released, for each field on the way to it. */
  void releasedFrom(Thing thing, Thing.Release release, boolean whole) {
    Thing outermost = thing;
    boolean fetched = false;
    for (Thing found = thing; found != null; found = found.holder) {
      if (found.slot != null && found.acquisition == null) {
        fieldReleases.add(new FieldRelease(found, release, whole && found.equals(thing)));
      }
      escapeIfOfSubclass(found);
      fetched |= isFromLibrary(found);
      outermost = found;
    }
    if (thing.constant == null && (fetched || !outermost.isTracked)) {
      state.program.releasesStray(state.code, thing.type, release.family());
    }
  }

  /** What a library returns, has in a field, or has put in a new array of the method's. */
  private boolean isFromLibrary(Thing thing) {
    Thing holder = thing.holder;
    if (holder == null) {
      return false;
    }
    return thing.isElement
        ? thing.path == null && Heap.elementsPutIn(holder).isEmpty()
        : thing.isPart || (thing.slot == null && !state.program.isInView(holder.type));
  }

  /** An override may have given a field that the declared type of its object does not have. */
  private void escapeIfOfSubclass(Thing thing) {
    if (thing.slot == null
        && thing.holder != null
        && thing.path != null
        && !thing.isElement
        && !thing.isPart) {
      state.program.escapesBelow(thing.holder.type, thing.path.lastStep());
    }
  }

  /** Takes a thing as seen to, with the things that it is a part of and those that it owns. */
  void discharge(Thing thing, int guard) {
    settle(thing, guard);
    for (Thing whole = thing.holder; whole != null; whole = whole.holder) {
      whole.contentsSeenTo = true;
      if (!whole.type.has(Trait.MEMORY)) {
        settle(whole, guard);
      }
    }
    if (thing.path == null && !thing.type.has(Trait.MEMORY)) {
      settleAll(thing, guard);
    }
  }

  /** Settles a new thing and the new things in it. */
  void settleAll(Thing thing, int guard) {
    Deque<Thing> open = new ArrayDeque<>(List.of(thing));
    Set<Thing> seen = new HashSet<>();
    while (!open.isEmpty()) {
      Thing next = open.remove();
      if (next.path == null && next.constant == null && seen.add(next)) {
        settle(next, guard);
        next.contents().forEach(content -> open.add(content.thing()));
      }
    }
  }

  void settle(Thing thing, int guard) {
    thing.custody.settled = guards.or(thing.custody.settled, state.widen(thing, guard));
  }

  /** Hands a thing to code that may do anything with it. From here on it is unknown. */
  void giveUp(Thing thing, int guard) {
    int paths = state.widen(thing, guard);
    if (!isMovable(thing) || guards.implies(paths, thing.custody.adopted)) {
      return;
    }
    thing.custody.adopted = guards.or(thing.custody.adopted, paths);
    settle(thing, paths);
    state.givenAway.add(thing);
    Slot slot = thing.outsideCollections().slot;
    if (slot != null) {
      slot.escapes = true;
    }
    Thing value = thing.outsideCollections();
    if (value.holder != null && value.holder.isThis()) {
      escapeIfOfSubclass(value);
    }
    takenFromHolder(thing, paths);
    spread(thing, paths, true);
  }

  /** Hands a thing to code that keeps it but will not release it. */
  void share(Thing thing, int guard) {
    share(thing, guard, true);
  }

  /** See {@link Thing#mayBeFetched}. */
  void share(Thing thing, int guard, boolean mayBeFetched) {
    // A library may call the overrides of an object of ours, and they may clean it up.
    if (state.program.isInView(thing.type) && thing.closure == null) {
      giveUp(thing, guard);
    } else {
      lend(thing, guard, mayBeFetched);
    }
  }

  private void lend(Thing thing, int guard, boolean mayBeFetched) {
    thing.mayBeFetched |= mayBeFetched;
    int paths = state.widen(thing, guard);
    if (!isMovable(thing) || guards.implies(paths, thing.custody.shared)) {
      return;
    }
    thing.custody.shared = guards.or(thing.custody.shared, paths);
    state.givenAway.add(thing);
    Slot slot = thing.outsideCollections().slot;
    if (slot != null) {
      slot.isShared = true;
      slot.sharedBy.add(state.code);
    }
    shareHolder(thing, paths);
    spread(thing, paths, false);
  }

  /** Whether handing a thing on can mean handing a resource on. */
  boolean isMovable(Thing thing) {
    if (thing.constant != null || (thing.type.has(Trait.VALUE) && !isBoxable(thing.type))) {
      return false;
    }
    Thing holder = thing.holder;
    return holder == null
        || !thing.isPart
        || state.program.mayBeResource(thing.type)
        || holder.type.isSubtypeOf(thing.type)
        || thing.type.isSubtypeOf(holder.type);
  }

  private static boolean isBoxable(TypeFacts type) {
    return switch (type.name()) {
      case "int", "java.lang.Integer", "java.lang.Long" -> true;
      default -> false;
    };
  }

  /** An element or a part that goes elsewhere may be released there, for its whole holder. */
  void takenFromHolder(Thing thing, int guard) {
    Thing holder = thing.holder;
    if (holder != null && thing.isElement && isMovable(thing)) {
      holder.contentsSeenTo = true;
      // What a field's collection holds is followed through the field's slot.
      if (holder.slot == null || holder.path == null) {
        for (Value.Alt element : Heap.elementsPutIn(holder)) {
          giveUp(element.thing(), guards.or(guard, state.here));
        }
      }
    }
    shareHolder(thing, guard);
  }

  private void shareHolder(Thing thing, int guard) {
    Thing holder = thing.holder;
    if (holder == null || holder.path != null || !isMovable(thing)) {
      return;
    }
    if (thing.isElement) {
      for (Value.Alt element : Heap.elementsPutIn(holder)) {
        lend(element.thing(), guard, true);
      }
    }
    if (!thing.isNumber() && (thing.isPart || state.program.mayBeResource(thing.type))) {
      lend(holder, guard, true);
    }
  }

  /** Does to the contents of a thing what has been done to the thing. */
  void spread(Thing thing, int guard, boolean adopted) {
    state.spend();
    // What an older object keeps in its fields is followed field by field.
    boolean keepsItsOwn = thing.path != null && state.program.isInView(thing.type);
    if (thing.hasContents() && !keepsItsOwn) {
      for (Value.Alt content : thing.contents()) {
        if (content.thing().slot != null && thing.equals(content.thing().holder)) {
          // What an object had in a field all along stays that object's affair.
          spread(content.thing(), guard, adopted);
        } else if (adopted) {
          giveUp(content.thing(), guard);
        } else {
          share(content.thing(), guard, thing.mayBeFetched || thing.custody.shared == Guards.NEVER);
        }
      }
    }
    if (thing.lender != null && thing.lender.acquisition != null) {
      lend(thing.lender, guard, true);
    }
    Thing.Closure closure = thing.closure;
    for (int i = 0; closure != null && i < closure.captures().size(); i++) {
      for (Value.Alt captured : state.on(closure.captures().get(i), guard)) {
        if (lambdas.mayTake(closure.code(), i)) {
          giveUp(captured.thing(), guard);
        } else if (!captured.thing().isThis()) {
          lend(captured.thing(), guard, true);
        }
      }
    }
  }

  /** Touches what a release destroys. If the call goes on to release it, that is a second time. */
  void use(Thing thing, int guard, Site site, boolean releases) {
    thing.custody.used = guards.or(thing.custody.used, guard);
    Thing element = thing.isElement ? thing : thing.holder;
    if (element != null && element.isElement && (thing.isElement || !releases)) {
      Slot slot = element.outsideCollections().slot;
      if (slot != null) {
        slot.elementsUsed = true;
      }
    }
    if (!reportUse(thing, thing, guard, site, releases)) {
      for (Value.Alt base : thing.bases) {
        int paths = guards.and(guard, base.guard());
        base.thing().custody.used = guards.or(base.thing().custody.used, paths);
        reportUse(base.thing(), thing, paths, site, false);
      }
    }
  }

  private boolean reportUse(Thing thing, Thing through, int guard, Site site, boolean releases) {
    int present = guards.minus(guard, tests.isNothing(thing));
    for (Thing.Release release : thing.releases) {
      boolean followed = !release.family().equals(Families.LENT);
      boolean possible = release.odds() == Thing.Odds.POSSIBLE;
      int released = release.guard();
      boolean tested = release.odds() == Thing.Odds.IF_TESTED && guards.implies(present, released);
      if (followed
          && (release.sure() || possible || tested)
          && guards.meet(released, present)
          && isEvident(released, guard)) {
        if (!misused.add(thing)) {
          return true;
        }
        Breach.Kind kind = releases ? Breach.Kind.RELEASED_TWICE : Breach.Kind.USED_AFTER_RELEASE;
        Site origin = thing.acquisition == null ? null : thing.acquisition.site();
        state.report(
            new Breach(
                possible ? Breach.Kind.POSSIBLY_USED_AFTER_RELEASE : kind,
                site,
                through.name,
                "",
                origin,
                release.site()));
        return true;
      }
    }
    return false;
  }

  /**
   * Whether two events surely share a path: one never happens without the other. Two tests that
   * look independent may be tied by arithmetic that the guards do not follow.
   */
  private boolean isEvident(int earlier, int now) {
    int first = guards.minus(earlier, state.exceptional);
    int second = guards.minus(now, state.exceptional);
    return guards.meet(first, second)
        && (guards.implies(second, first) || guards.implies(first, state.here));
  }
}
