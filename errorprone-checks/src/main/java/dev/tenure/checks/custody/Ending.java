package dev.tenure.checks.custody;

import dev.tenure.checks.census.RunCounts;
import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.flow.values.Guards;
import dev.tenure.checks.ir.Site;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Looks at where each thing is when a method ends: in a field, with the caller, or lost. */
final class Ending {
  private static final int MAX_DEPTH = 5;

  /**
   * The field through which something is reached.
   *
   * @param onThis whether it is a field of the method's own object
   * @param stored where the method wrote to it, if it did
   */
  private record Keeper(Slot slot, boolean onThis, @Nullable Site stored) {}

  private record Place(String variable, State.Exit exit) {}

  /** The paths that return, without those on which a call threw. */
  final int normal;

  private final State state;
  private final Guards guards;
  private final Tests tests;
  private final Duties duties;
  private final List<State.Exit> exits;
  private final Map<Thing, Set<Keeper>> keepers = new LinkedHashMap<>();

  /** The fields that reach a thing only through a field of another object. */
  private final Map<Thing, Set<Keeper>> outerKeepers = new HashMap<>();

  private final Map<Thing, Set<@Nullable Slot>> reached = new HashMap<>();
  private final Map<Thing, Set<Slot>> onTheWay = new HashMap<>();

  /** The fields of new objects in which a thing lies directly. */
  private final Map<Thing, Set<Slot>> innerKeepers = new HashMap<>();

  /** The paths on which something has been reported as lost. */
  private final Map<Place, Integer> losses = new HashMap<>();

  Ending(State state, Tests tests, Duties duties, List<State.Exit> exits) {
    this.state = state;
    this.guards = state.guards;
    this.tests = tests;
    this.duties = duties;
    this.exits = exits;
    int returning = Guards.NEVER;
    for (State.Exit exit : exits) {
      returning = exit.thrown() ? returning : guards.or(returning, exit.guard());
    }
    int plain = guards.minus(returning, state.exceptional);
    this.normal = plain == Guards.NEVER ? returning : plain;
  }

  void findLeaks() {
    state.here = Guards.ALWAYS;
    // What was put in a thing after it was given away has gone with it.
    for (Thing thing : List.copyOf(state.givenAway)) {
      if (thing.custody.adopted != Guards.NEVER) {
        duties.spread(thing, thing.custody.adopted, true);
      }
      if (thing.custody.shared != Guards.NEVER) {
        duties.spread(thing, thing.custody.shared, false);
      }
    }
    for (Thing holder : List.copyOf(state.named)) {
      holdContents(holder);
    }
    for (State.Exit exit : exits) {
      if (exit.value() != null && !exit.thrown()) {
        for (Value.Alt alt : state.on(exit.value(), exit.guard())) {
          hold(alt.thing(), alt.guard(), null, List.of());
          noteIfHandedOver(alt.thing());
        }
      }
    }
    for (Thing thing : state.acquired) {
      Thing.Acquisition acquisition = thing.acquisition;
      if (acquisition != null && thing.needsRelease() && !thing.isThis()) {
        tellKeepers(thing, acquisition);
        reportIfLost(thing, acquisition);
      }
    }
  }

  /** A method that empties a field and returns its value gives that to its caller. */
  private static void noteIfHandedOver(Thing result) {
    Thing holder = result.holder;
    if (result.slot != null && holder != null) {
      Thing.Cell cell = holder.cells.get(result.slot.name());
      if (cell != null
          && cell.value.alts().stream().anyMatch(alt -> alt.thing().constant != null)) {
        result.slot.escapes = true;
      }
    }
  }

  private void holdContents(Thing holder) {
    Thing collection = holder.outsideCollections();
    Slot ofCollection = collection.slot;
    boolean inThis = collection.holder != null && collection.holder.isThis();
    Keeper whole = ofCollection == null ? null : new Keeper(ofCollection, inThis, null);
    for (Value.Alt alt : Heap.elementsPutIn(holder)) {
      hold(alt.thing(), alt.guard(), whole, List.of());
      if (whole != null && !holder.isCleared) {
        noteIfReleased(
            alt, whole, alt.thing().acquisition == null ? null : alt.thing().acquisition.site());
      }
    }
    for (Map.Entry<Object, Thing.Cell> entry : List.copyOf(holder.cells.entrySet())) {
      Thing.Cell cell = entry.getValue();
      if (entry.getKey() instanceof String && cell.written != null) {
        Keeper keeper =
            cell.slot == null ? null : new Keeper(cell.slot, holder.isThis(), cell.written);
        for (Value.Alt alt : cell.value.alts()) {
          if (!alt.thing().equals(cell.initial) && !alt.thing().isLater) {
            hold(alt.thing(), alt.guard(), keeper, List.of());
            if (keeper != null && alt.thing().slot == null) {
              noteIfReleased(alt, keeper, cell.written);
            }
          }
        }
      }
    }
    for (Value.Alt base : holder.bases) {
      hold(base.thing(), base.guard(), null, List.of());
    }
  }

  private void noteIfReleased(Value.Alt kept, Keeper keeper, @Nullable Site stored) {
    if (state.isRough) {
      return;
    }
    for (Thing.Release release : kept.thing().releases) {
      int both = guards.and(normal, guards.and(kept.guard(), release.guard()));
      if (release.sure()
          && release.direct()
          && stored != null
          && both != Guards.NEVER
          && !release.family().equals(Families.LENT)
          && guards.implies(guards.and(normal, kept.guard()), release.guard())) {
        keeper.slot().dangling.add(new Slot.Dangling(state.code, release.site(), stored, false));
      }
    }
  }

  /** Marks a thing and all that it holds as within reach of a field, or else of the caller. */
  private void hold(Thing thing, int guard, @Nullable Keeper keeper, List<@Nullable Slot> way) {
    if (!duties.isMovable(thing) || thing.isThis() || guard == Guards.NEVER) {
      return;
    } else if (way.size() > MAX_DEPTH) {
      state.program.reachedLimit(state.code);
      duties.giveUp(thing, guard);
      return;
    }
    state.spend();
    boolean isNew =
        reached
            .computeIfAbsent(thing, key -> new HashSet<>())
            .add(keeper == null ? null : keeper.slot());
    if (!isNew && guards.implies(guard, thing.custody.held)) {
      return;
    }
    thing.custody.held = guards.or(thing.custody.held, guard);
    if (thing.holder == null
        || thing.isElement
        || thing.isPart
        || way.isEmpty()
        || thing.holder.custody.held == Guards.NEVER) {
      duties.takenFromHolder(thing, guard);
    }
    List<Slot> slots = way.stream().filter(Objects::nonNull).toList();
    Slot source = thing.outsideCollections().slot;
    if (source != null) {
      source.copiedTo.addAll(slots);
      // Inside an object of ours it is that object's field which answers for it.
      if (keeper != null && slots.isEmpty() && !keeper.slot().equals(source)) {
        source.copiedTo.add(keeper.slot());
      }
    }
    if (keeper != null && thing.needsRelease()) {
      (slots.isEmpty() ? keepers : outerKeepers)
          .computeIfAbsent(thing, key -> new LinkedHashSet<>())
          .add(keeper);
    }
    if (thing.needsRelease()) {
      onTheWay.computeIfAbsent(thing, key -> new LinkedHashSet<>()).addAll(slots);
      Slot inner = way.isEmpty() ? null : way.get(way.size() - 1);
      if (keeper != null && inner != null) {
        innerKeepers.computeIfAbsent(thing, key -> new LinkedHashSet<>()).add(inner);
      }
    }
    if (thing.closure != null || thing.lender != null) {
      duties.spread(thing, guard, false);
    }
    if (thing.path == null) {
      holdInside(thing, guard, keeper, way);
    }
  }

  private void holdInside(
      Thing thing, int guard, @Nullable Keeper keeper, List<@Nullable Slot> way) {
    for (Value.Alt content : thing.contents()) {
      List<@Nullable Slot> further = new ArrayList<>(way);
      further.add(slotHolding(thing, content));
      hold(content.thing(), guards.and(guard, content.guard()), keeper, further);
    }
  }

  private static @Nullable Slot slotHolding(Thing holder, Value.Alt content) {
    for (Thing.Cell cell : holder.cells.values()) {
      for (Value.Alt alt : cell.value.alts()) {
        if (alt.thing().equals(content.thing())) {
          return cell.slot;
        }
      }
    }
    return null;
  }

  private void tellKeepers(Thing thing, Thing.Acquisition acquisition) {
    int owned =
        guards.minus(guards.and(acquisition.guard(), thing.custody.held), thing.custody.settled);
    if (!guards.meet(owned, normal) || thing.custody.adopted != Guards.NEVER) {
      return;
    }
    Set<Keeper> all = keepers.containsKey(thing) ? keepers.get(thing) : indirectKeepersOf(thing);
    for (Keeper keeper : all) {
      Set<Slot> others = new LinkedHashSet<>(onTheWay.getOrDefault(thing, Set.of()));
      all.forEach(other -> others.add(other.slot()));
      others.remove(keeper.slot());
      keeper.slot().isShared |= thing.custody.shared != Guards.NEVER;
      keeper
          .slot()
          .acquired
          .add(
              new Slot.Acquired(
                  state.code,
                  keeper.onThis(),
                  acquisition.site(),
                  acquisition.family(),
                  thing.type,
                  List.copyOf(others),
                  !state.isLambda && !state.isRough && guards.implies(normal, owned)));
    }
  }

  /** A new object with a clean-up answers for what it alone was given. Else its holders do. */
  private Set<Keeper> indirectKeepersOf(Thing thing) {
    Set<Slot> inner = innerKeepers.getOrDefault(thing, Set.of());
    Slot only = inner.size() == 1 ? inner.iterator().next() : null;
    return only != null && !state.program.releasedFieldsOf(only.owner).isEmpty()
        ? Set.of(new Keeper(only, false, null))
        : outerKeepers.getOrDefault(thing, Set.of());
  }

  private void reportIfLost(Thing thing, Thing.Acquisition acquisition) {
    Thing.Custody custody = thing.custody;
    String family = acquisition.family();
    // Tests of unresolved names may be tied to each other, so that every path has a release.
    boolean anyPathWillDo = family.equals(Families.SCOPE) || state.code.hasUnresolvedName();
    boolean closedSomewhere = anyPathWillDo && custody.settled != Guards.NEVER;
    if (family.equals(Families.LATENT)
        || thing.isOfField
        || closedSomewhere
        || state.code.hasBlindSpot()
        || lastsWithTheProcess(thing, acquisition)) {
      return;
    }
    boolean isWithLibrary = isLeftWithLibrary(thing);
    int shared = isWithLibrary ? Guards.NEVER : custody.shared;
    int lost = acquisition.guard();
    for (int excused :
        new int[] {
          custody.settled, shared, custody.held, tests.isNothing(thing), state.exceptional
        }) {
      lost = guards.minus(lost, excused);
    }
    for (State.Exit exit : exits) {
      boolean endsProcess =
          exit.thrown() && !state.isLambda && state.program.throwEndsProcess(state.code);
      if (guards.meet(lost, exit.guard()) && !endsProcess) {
        if (!isAlternativeOfReported(thing.name, exit, lost) && !state.isRough) {
          Breach breach =
              new Breach(
                  Breach.Kind.DROPPED, acquisition.site(), thing.name, family, null, exit.site());
          state.program.report(new Loss(state.code, breach, thing.type, isWithLibrary));
        }
        return;
      }
    }
  }

  /**
   * Whether the method does nothing with a new object but give it to a library, as in {@code new
   * Image(new Texture(file))}. At start-up or in a static method, that may be meant to last.
   */
  private boolean isLeftWithLibrary(Thing thing) {
    Thing.Custody custody = thing.custody;
    return custody.shared != Guards.NEVER
        && !thing.mayBeFetched
        && thing.type.has(Trait.NEEDS_CLEANUP)
        && custody.settled == Guards.NEVER
        && custody.held == Guards.NEVER
        && !state.code.isStatic()
        && !state.program.isBounded(state.code);
  }

  /** A variable that each branch fills in its own way is lost once, and gets one finding. */
  private boolean isAlternativeOfReported(String variable, State.Exit exit, int lost) {
    Place place = new Place(variable, exit);
    Integer earlier = losses.get(place);
    losses.merge(place, lost, guards::or);
    return earlier != null && !variable.isEmpty() && !guards.meet(earlier, lost);
  }

  /** The end of main frees everything, and a name that start-up code drops stays in use. */
  private boolean lastsWithTheProcess(Thing thing, Thing.Acquisition acquisition) {
    if (acquisition.inLoop() || state.isLambda) {
      return false;
    }
    boolean staysInUse = thing.isNumber() || acquisition.family().equals("arena");
    return RunCounts.isMain(state.code) || (staysInUse && state.program.isBounded(state.code));
  }
}
