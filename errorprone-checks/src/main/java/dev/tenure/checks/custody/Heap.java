package dev.tenure.checks.custody;

import dev.tenure.checks.contract.FieldFacts;
import dev.tenure.checks.contract.Term;
import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.contract.TypeFacts;
import dev.tenure.checks.flow.values.Guards;
import dev.tenure.checks.ir.Site;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads and writes the fields and elements of things. */
final class Heap {
  /** More alternatives than this become unknown. */
  private static final int MAX_ALTS = 12;

  private final State state;
  private final Guards guards;
  private final Duties duties;

  Heap(State state, Duties duties) {
    this.state = state;
    this.guards = state.guards;
    this.duties = duties;
  }

  /** One value on some paths, and another on the rest. */
  Value choose(int paths, Value chosen, Value otherwise) {
    if (paths == Guards.ALWAYS && !state.isRough) {
      return chosen;
    }
    List<Value.Alt> alts = state.on(chosen, paths);
    alts.addAll(state.on(otherwise, state.unless(Guards.ALWAYS, paths)));
    return join(alts, state.anyType());
  }

  /** The value with these disjoint alternatives. */
  Value join(List<Value.Alt> alts, TypeFacts type) {
    if (alts.size() == 1) {
      return new Value(alts);
    }
    Map<Thing, Integer> merged = new LinkedHashMap<>();
    int forgotten = Guards.NEVER;
    for (Value.Alt alt : alts) {
      if (merged.size() < MAX_ALTS || merged.containsKey(alt.thing())) {
        merged.merge(alt.thing(), alt.guard(), guards::or);
      } else {
        duties.giveUp(alt.thing(), alt.guard());
        state.program.reachedLimit(state.code);
        forgotten = guards.or(forgotten, alt.guard());
      }
    }
    List<Value.Alt> joined = new ArrayList<>();
    merged.forEach((thing, guard) -> joined.add(new Value.Alt(guard, thing)));
    if (forgotten != Guards.NEVER || joined.isEmpty()) {
      joined.add(new Value.Alt(joined.isEmpty() ? Guards.ALWAYS : forgotten, state.unknown(type)));
    }
    return new Value(joined);
  }

  /** What each alternative of a value leads to, on the current paths. */
  Value map(Value value, TypeFacts type, Function<Thing, Value> step) {
    Thing only = value.only();
    if (only != null) {
      return step.apply(only);
    }
    List<Value.Alt> alts = new ArrayList<>();
    for (Value.Alt alt : value.alts()) {
      if (guards.meet(alt.guard(), state.here)) {
        alts.addAll(state.on(step.apply(alt.thing()), alt.guard()));
      }
    }
    return join(alts, type);
  }

  Value field(Thing holder, String name, @Nullable FieldFacts field) {
    if (holder.constant != null) {
      return Value.of(state.unknown(state.anyType()));
    }
    return name.equals(Thing.PART)
        ? part(holder, state.anyType())
        : cell(holder, name, field).value;
  }

  /** Something that a compiled method of the holder gave. */
  Value part(Thing holder, TypeFacts type) {
    return Value.of(
        holder.constant != null ? state.unknown(type) : state.inside(holder, Thing.PART, type));
  }

  Thing.Cell cell(Thing holder, String name, @Nullable FieldFacts given) {
    Thing.Cell cell = holder.cells.get(name);
    if (cell == null) {
      FieldFacts field = given != null ? given : holder.type.field(name);
      Thing initial = state.inside(holder, name, field == null ? state.anyType() : field.type());
      initial.slot = field == null ? null : state.program.slotOf(field);
      initial.isLater |= holder.isChanged || holder.isCleared || !holder.added.isEmpty();
      cell = new Thing.Cell(initial.slot, initial);
      put(holder, name, cell);
    }
    return cell;
  }

  private static void put(Thing holder, Object key, Thing.Cell cell) {
    if (holder.cells.isEmpty()) {
      holder.cells = new LinkedHashMap<>();
    }
    holder.cells.put(key, cell);
  }

  /** The element at a key, or with no key any element. */
  Value element(Thing container, @Nullable Thing key, TypeFacts type) {
    if (container.constant != null) {
      return Value.of(state.unknown(type));
    }
    return key == null
        ? Value.of(state.inside(container, Term.ANY_ELEMENT, type))
        : elementCell(container, key, type).value;
  }

  private Thing.Cell elementCell(Thing container, Thing key, TypeFacts type) {
    Thing.Cell cell = container.cells.get(key);
    if (cell == null) {
      cell = new Thing.Cell(null, state.inside(container, Term.ANY_ELEMENT, type));
      cell.initial.isPicked = key.isArgument() || key.isLiteral;
      put(container, key, cell);
    }
    return cell;
  }

  /** The elements that the run has put in a container. */
  static List<Value.Alt> elementsPutIn(Thing container) {
    List<Value.Alt> elements = new ArrayList<>(container.added);
    for (Map.Entry<Object, Thing.Cell> entry : container.cells.entrySet()) {
      for (Value.Alt alt : entry.getValue().value.alts()) {
        if (entry.getKey() instanceof Thing && !alt.thing().equals(entry.getValue().initial)) {
          elements.add(alt);
        }
      }
    }
    return elements;
  }

  void storeField(Thing holder, Thing.Cell cell, Value value, int guard, Site site) {
    for (Value.Alt alt : state.on(value, guard)) {
      Thing thing = alt.thing();
      if (cell.slot != null && thing.constant == null) {
        Thing.Acquisition obtained = thing.origin();
        String family = obtained == null ? "" : obtained.family();
        Site origin = obtained == null ? site : obtained.site();
        if (!thing.isArgument() || !isSeenByCallers()) {
          cell.slot.filled.add(new Slot.Filled(state.code, origin, family, thing.slot));
        }
      }
      if (cell.slot != null
          && thing.needsRelease()
          && holder.isConstructed
          && state.program.releasedFieldsOf(holder.type).contains(cell.slot.name())) {
        // From here on it is the holder that must be cleaned up.
        duties.acquire(holder, Families.OBJECT, alt.guard(), site);
        duties.settle(thing, alt.guard());
      } else if (cell.slot == null && holder.path != null && !cell.initial.name.startsWith("#")) {
        duties.share(thing, alt.guard());
      }
      placed(thing, holder, alt.guard());
    }
    cell.value = choose(guard, value, cell.value);
    cell.written = site;
    if (cell.slot != null && cell.initial.type.equals(cell.slot.owner)) {
      forgetLinks(cell);
    }
  }

  /** A node of a list or a tree has many names, so a store to one link may be to that of any. */
  private void forgetLinks(Thing.Cell written) {
    String name = Objects.requireNonNull(written.slot).name();
    for (Thing node : List.copyOf(state.named)) {
      Thing.Cell link = node.cells.get(name);
      if (link != null && link.written == null && written.slot.equals(link.slot)) {
        link.value = Value.of(later(node, name, link));
      }
    }
  }

  /** Whether each argument that this routine stores is seen again where it is passed. */
  private boolean isSeenByCallers() {
    return !state.isLambda && (state.code.isConstructor() || state.code.isPrivate());
  }

  void storeElement(Thing container, @Nullable Thing key, Value value, int guard, Site site) {
    if (container.constant != null) {
      return;
    }
    // A place that gets null is emptied. Any other store may as well be to a new key.
    container.isCleared |= value.alts().stream().anyMatch(alt -> alt.thing().constant != null);
    container.isWritten = true;
    blur(container, key);
    if (key == null) {
      add(container, value, guard);
      return;
    }
    Thing.Cell cell = elementCell(container, key, state.anyType());
    for (Value.Alt alt : state.on(value, guard)) {
      placed(alt.thing(), container, alt.guard());
    }
    cell.value = choose(guard, value, cell.value);
    cell.written = site;
  }

  void add(Thing container, Value value, int guard) {
    forgetSize(container);
    for (Value.Alt alt : state.on(value, guard)) {
      if (container.constant != null) {
        // A callee adds nothing to null, and so has made nothing to add.
        duties.settleAll(alt.thing(), alt.guard());
      } else if (alt.thing().isThis() && state.code.isConstructor()) {
        // Whether the collection that a new object joins is its owner, only that collection knows.
        duties.giveUp(alt.thing(), alt.guard());
      } else if (duties.isMovable(alt.thing())) {
        state.spend();
        placed(alt.thing(), container, alt.guard());
        container.added = Thing.with(container.added, alt);
      }
    }
  }

  /** Forgets what {@code size} and {@code isEmpty()} have said of a container that changes. */
  private static void forgetSize(Thing container) {
    if (container.type.has(Trait.CONTAINER) && !container.cells.isEmpty()) {
      container
          .cells
          .entrySet()
          .removeIf(
              entry ->
                  entry.getKey() instanceof String
                      && entry.getValue().slot == null
                      && entry.getValue().initial.type.has(Trait.VALUE));
    }
  }

  private void placed(Thing thing, Thing holder, int guard) {
    duties.takenFromHolder(thing, guard);
    if (!holder.isTracked) {
      duties.giveUp(thing, guard);
    } else if (state.widen(thing, guard) != guard) {
      // Whether a loop runs at all is not followed.
      thing.custody.held = guards.or(thing.custody.held, state.widen(thing, guard));
    }
  }

  /** Forgets where the elements stand that a store at a key may hit, or with no key all of them. */
  void blur(Thing container, @Nullable Thing key) {
    forgetSize(container);
    for (Object other : List.copyOf(container.cells.keySet())) {
      if (other instanceof Thing index
          && !index.equals(key)
          && !(key != null && key.isLiteral && index.isLiteral)) {
        Thing.Cell cell = Objects.requireNonNull(container.cells.remove(index));
        for (Value.Alt alt : cell.value.alts()) {
          if (!alt.thing().equals(cell.initial)) {
            container.added = Thing.with(container.added, alt);
          }
        }
      }
    }
  }

  /** Forgets the flags of a thing, and which of its fields are released: unseen code had it. */
  void change(Thing thing) {
    if (thing.constant != null) {
      return;
    }
    thing.isChanged = true;
    blur(thing, null);
    for (Object key : List.copyOf(thing.cells.keySet())) {
      if (key instanceof String name && !name.startsWith("#")) {
        refresh(thing, name);
      }
    }
  }

  /** Forgets what a field holds, unless that is a live object. */
  void refresh(Thing holder, String name) {
    Thing.Cell cell = cell(holder, name, null);
    int stale = Guards.NEVER;
    for (Value.Alt alt : cell.value.alts()) {
      Thing thing = alt.thing();
      boolean isFlag = thing.constant != null || thing.truth != Thing.UNASKED;
      boolean viewsReleased =
          thing.bases.stream().anyMatch(base -> !base.thing().releases.isEmpty());
      if (isFlag || !thing.releases.isEmpty() || viewsReleased || thing.contentsSeenTo) {
        stale = guards.or(stale, alt.guard());
      }
    }
    if (stale != Guards.NEVER) {
      cell.value =
          choose(guards.and(stale, state.here), Value.of(later(holder, name, cell)), cell.value);
    }
  }

  /** Whatever a field may hold by now. */
  private Thing later(Thing holder, String name, Thing.Cell cell) {
    Thing later = state.inside(holder, name, cell.initial.type);
    later.slot = cell.slot;
    later.isLater = true;
    return later;
  }
}
