package dev.tenure.checks.flow;

import dev.tenure.checks.contract.Term;
import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.contract.TypeFacts;
import dev.tenure.checks.ir.Site;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The elements of arrays and collections. One that was stored at a known key or position is
 * followed exactly. Any other read gives a sample: a new object that is as borrowed as the elements
 * that it may be, but whose freeing frees none of them.
 */
public final class Containers {
  private static final int MAX_KEYS = 64;

  private final State state;

  Containers(State state) {
    this.state = state;
  }

  /** The element at a key or, with none, any element. */
  Value read(Value base, @Nullable Value key, TypeFacts type, Site site) {
    Value.Builder result = new Value.Builder(state);
    Obj index = key == null ? null : key.only() != null ? key.only() : state.unknown();
    for (Value.Alt alt : base.alts()) {
      Obj container = alt.obj();
      if (type.has(Trait.VALUE) && index != null && state.effort.thorough()) {
        result.add(alt.guard(), state.answers().element(container, index, type));
      } else if (type.has(Trait.VALUE) || container.constant != null) {
        result.add(alt.guard(), state.fresh(type));
      } else if (index == null || isFull(container, index)) {
        result.add(alt.guard(), sample(container, index, type, site));
      } else {
        read(container, index, type, site, alt.guard(), result);
      }
    }
    Value elements = result.build();
    state.emptiness.read(elements, base, index);
    return elements;
  }

  private static boolean isFull(Obj container, Obj index) {
    return container.cells().length >= MAX_KEYS && container.cell(index) == null;
  }

  private void read(
      Obj container, Obj index, TypeFacts type, Site site, int guard, Value.Builder result) {
    markAsIndex(index, 0);
    if (isKnownEmpty(container)) {
      result.add(guard, state.fresh(type));
      return;
    }
    Cell cell = Heap.cell(container, index, null);
    int rest = state.heap.written(cell, guard, 0, result);
    Long position = index.number();
    if (position != null && container.constructed && state.effort.exact()) {
      rest = appended(container, position, rest, result);
    }
    if (rest != Guards.NEVER) {
      // Each read of a lender's element is a new loan.
      if (cell.initial == null || container.has(Trait.LENDS_ELEMENTS)) {
        cell.initial = sample(container, index, type, site);
      }
      result.add(rest, cell.initial);
    }
  }

  /** A collection that the method has made and no path to here has filled: no loop over it runs. */
  private boolean isKnownEmpty(Obj container) {
    if (!container.constructed
        || container.exposed
        || !container.has(Trait.CONTAINER)
        || container.views.length > 0
        || container.has(Trait.LENDER)) {
      return false;
    }
    for (Cell cell : container.cells()) {
      for (Cell.Entry entry : cell.entries) {
        if (state.guards.meet(entry.guard, state.here)) {
          return false;
        }
      }
    }
    return true;
  }

  private static void markAsIndex(Obj number, int depth) {
    number.selectsElement = true;
    for (Obj input : depth < 3 ? number.inputs : List.<Obj>of()) {
      markAsIndex(input, depth + 1);
    }
  }

  /** In a list that the method has made and filled, finds what was added at a position. */
  private int appended(Obj list, long position, int guard, Value.Builder result) {
    Guards guards = state.guards;
    Cell loose = list.cell(Cell.LOOSE);
    if (loose == null || position < 0 || position >= loose.entries.size()) {
      return guard;
    }
    // before[n] is the paths on which exactly n earlier entries are present.
    int[] before = new int[(int) position + 1];
    before[0] = guard;
    int rest = guard;
    for (Cell.Entry entry : loose.entries) {
      int found = guards.and(before[(int) position], entry.guard);
      if (entry.overwrittenAt == 0 && guards.meet(found, state.here)) {
        result.add(found, entry.obj);
        rest = guards.minus(rest, found);
      }
      for (int n = (int) position; n >= 0; n--) {
        before[n] = guards.choose(entry.guard, n == 0 ? Guards.NEVER : before[n - 1], before[n]);
      }
    }
    return guards.meet(rest, state.here) ? rest : Guards.NEVER;
  }

  private Obj sample(Obj container, @Nullable Obj index, TypeFacts type, Site site) {
    Obj sample = state.inside(container, stepTo(index), type, state.tick());
    sample.isAnyElement = index == null;
    if (container.has(Trait.LENDS_ELEMENTS)) {
      state.borrowing.lend(sample, Value.of(container), Guards.ALWAYS, site);
      return sample;
    }
    if (container.has(Trait.MEMORY) || container.has(Trait.VIEW)) {
      state.borrowing.view(sample, Value.of(container), Guards.ALWAYS);
    }
    collect(sample, container, index, Guards.ALWAYS, 0);
    return sample;
  }

  private void collect(Obj sample, Obj container, @Nullable Obj index, int guard, int depth) {
    Guards guards = state.guards;
    for (Cell cell : container.cells()) {
      Obj other = cell.index();
      if (cell.field != null || (index != null && other != null && areDifferent(index, other))) {
        continue;
      }
      // At a fixed position the newest entry is the one most likely to be meant, and alive.
      boolean newestOnly = other == null && index != null && index.constant != null;
      int rest = guard;
      for (int i = cell.entries.size() - 1; i >= 0; i--) {
        Cell.Entry entry = cell.entries.get(i);
        offer(
            sample,
            guards.and(newestOnly ? rest : guard, entry.guard),
            entry.obj,
            entry.overwrittenAt);
        rest = guards.minus(rest, entry.guard);
      }
      if (index == null && cell.initial != null) {
        offer(sample, rest, cell.initial, 0);
      }
    }
    for (Obj.Candidate candidate : depth < 2 ? container.candidates : new Obj.Candidate[0]) {
      collect(sample, candidate.obj(), index, guards.and(guard, candidate.guard()), depth + 1);
    }
  }

  static boolean areDifferent(Obj a, Obj b) {
    return (a.constant != null && b.constant != null && !a.equals(b))
        || a.most < b.least
        || b.most < a.least;
  }

  static void offer(Obj sample, int guard, Obj obj, int overwrittenAt) {
    if (guard != Guards.NEVER
        && !obj.has(Trait.VALUE)
        && sample.candidates.length < 2 * Value.MAX_ALTS) {
      sample.candidates = Obj.with(sample.candidates, new Obj.Candidate(guard, obj, overwrittenAt));
    }
  }

  /** The step by which a caller could name the element at a key. */
  public static String stepTo(@Nullable Obj index) {
    if (index != null
        && index.constant instanceof Long number
        && number >= 0
        && number < MAX_KEYS) {
      return "[" + number + "]";
    }
    if (index != null && Term.LAST_ELEMENT.equals(index.constant)) {
      return Term.LAST_ELEMENT;
    }
    Term path = index == null ? null : index.path;
    boolean isArgument = path != null && path.root() == Term.Root.ARGUMENT && path.depth() == 0;
    return isArgument ? "[" + path + "]" : index == null ? Term.ANY_ELEMENT : Term.SOME_ELEMENT;
  }

  /** Stores at a key or, with none, over some element. */
  void write(Obj container, @Nullable Value key, Value value, int guard, Site site) {
    Obj only = value.only();
    if (container.constant != null
        || (only != null && only.has(Trait.VALUE) && !state.isNull(only))) {
      return;
    }
    Obj index = key == null ? null : key.only();
    if (only != null && state.isNull(only)) {
      state.emptiness.nulled(container, guard);
      // Usually a loop that empties the array, of which the solver sees only the start.
      if (index == null || index.constant == null) {
        clear(container, guard);
        return;
      }
    }
    container.holdsNotable |= value.isNotable();
    shadow(container, index);
    if (index == null || isFull(container, index)) {
      state.heap.append(Heap.cell(container, Cell.LOOSE, null), value, guard, site);
    } else {
      state.heap.replace(Heap.cell(container, index, null), value, guard, site);
    }
  }

  /** Elements that a store may have replaced lose their keys. */
  private void shadow(Obj container, @Nullable Obj index) {
    List<Cell.Entry> displaced = new ArrayList<>();
    int now = state.tick();
    for (Cell cell : container.cells()) {
      Obj other = cell.index();
      if (cell.field == null
          && (index == null
              || other == null
              || !(other.equals(index) || areDifferent(index, other)))) {
        displaced.addAll(cell.entries);
        cell.entries.clear();
        cell.initial = null;
      }
    }
    for (Cell.Entry entry : displaced) {
      entry.overwrittenAt = now;
      Heap.cell(container, Cell.LOOSE, null).add(entry);
    }
  }

  void add(Obj container, Value value, int guard, Site site) {
    if (container.constant == null) {
      Heap.disturb(container);
      container.holdsNotable |= value.isNotable();
      if (state.effort.exact() || value.isNotable()) {
        state.heap.append(Heap.cell(container, Cell.LOOSE, null), value, guard, site);
      }
    }
  }

  /**
   * Adds each known element of a source to a target, with its key or in its order. Gives false, and
   * does nothing, unless both are plain containers of the method's own.
   */
  boolean copy(Obj source, Obj target, int guard, Site site) {
    if (!target.constructed || target.equals(source) || !isOwn(source) || !isOwn(target)) {
      return false;
    }
    Heap.disturb(target);
    for (Cell cell : source.cells()) {
      Obj key = cell.index();
      boolean named = key != null && key.constant != null && key.number() == null;
      Cell into = Heap.cell(target, named ? cell.key : Cell.LOOSE, null);
      for (Cell.Entry entry : cell.field == null ? cell.entries : List.<Cell.Entry>of()) {
        int paths = state.guards.and(guard, entry.guard);
        if (named) {
          into.erase(state.guards, paths);
        }
        if (paths != Guards.NEVER) {
          Cell.Entry copy = new Cell.Entry(paths, entry.obj, state.tick(), site);
          copy.overwrittenAt = entry.overwrittenAt;
          into.add(copy);
        }
      }
    }
    return true;
  }

  private static boolean isOwn(Obj container) {
    return container.owner == Obj.Owner.NONE
        && container.holder == null
        && container.loans.length == 0
        && container.views.length == 0
        && !container.has(Trait.LENDS_ELEMENTS)
        && !container.has(Trait.MEMORY)
        && !container.has(Trait.VIEW);
  }

  void clear(Obj container, int guard) {
    if (container.constant != null) {
      return;
    }
    Heap.disturb(container);
    Cell loose = Heap.cell(container, Cell.LOOSE, null);
    state.emptiness.removed(container, guard);
    loose.cleared = state.guards.or(loose.cleared, guard);
    eraseElements(container, guard);
    // A sample of containers may be any of them, and removing must not invent a fault.
    for (Obj.Candidate candidate : container.candidates) {
      if (candidate.obj().born < container.born && candidate.obj().cells.length > 0) {
        clear(candidate.obj(), guard);
      }
    }
  }

  void eraseElements(Obj container, int guard) {
    for (Cell cell : container.cells()) {
      if (cell.field == null) {
        cell.erase(state.guards, guard);
      }
    }
  }

  /** Every element that is known, and one that stands for those that are not. */
  List<Value.Alt> everything(Obj container) {
    if (container.constant != null) {
      return List.of();
    }
    if (!container.constructed || container.exposed) {
      Obj unknown =
          state.inside(container, Term.ANY_ELEMENT, state.contracts.anyType(), state.tick());
      unknown.isAnyElement = true;
      Heap.cell(container, Cell.LOOSE, null).add(new Cell.Entry(state.here, unknown, 0, null));
    }
    List<Value.Alt> all = new ArrayList<>();
    for (Cell cell : container.cells()) {
      for (Cell.Entry entry : cell.field == null ? cell.entries : List.<Cell.Entry>of()) {
        if (entry.overwrittenAt == 0) {
          all.add(new Value.Alt(entry.guard, entry.obj));
        }
      }
      if (cell.field == null && cell.initial != null && cell.entries.isEmpty()) {
        all.add(new Value.Alt(Guards.ALWAYS, cell.initial));
      }
    }
    return all;
  }
}
