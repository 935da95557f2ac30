package dev.tenure.checks.flow.heap;

import dev.tenure.checks.contract.Term;
import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.contract.TypeFacts;
import dev.tenure.checks.flow.conditions.Numbers;
import dev.tenure.checks.flow.values.Cell;
import dev.tenure.checks.flow.values.Cursor;
import dev.tenure.checks.flow.values.Guards;
import dev.tenure.checks.flow.values.Limit;
import dev.tenure.checks.flow.values.Obj;
import dev.tenure.checks.flow.values.ObjSet;
import dev.tenure.checks.flow.values.Value;
import dev.tenure.checks.flow.values.Values;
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

  private final Values values;
  private final Guards guards;
  private final Cursor at;
  private final Numbers numbers;
  private final Borrowing borrowing;
  private final Heap heap;
  final Walks walks;

  /** The containers that unseen code has had, and may have filled. */
  private final ObjSet exposed = new ObjSet();

  public Containers(Values values, Numbers numbers, Borrowing borrowing, Heap heap) {
    this.values = values;
    this.guards = values.guards;
    this.at = values.at;
    this.numbers = numbers;
    this.borrowing = borrowing;
    this.heap = heap;
    this.walks = new Walks(values.at);
  }

  /** Notes that code that the analysis cannot see has had a container. */
  public void expose(Obj container) {
    exposed.add(container);
  }

  /** The element at a key or, with none, any element. */
  public Value read(Value base, @Nullable Value key, TypeFacts type, Site site) {
    Value.Builder result = values.builder();
    Obj index = key == null ? null : key.only() != null ? key.only() : values.unknown();
    for (Value.Alt alt : base.alts()) {
      Obj container = alt.obj();
      if (type.has(Trait.VALUE) || container.constant() != null) {
        result.add(alt.guard(), values.fresh(type));
      } else if (index == null || isFull(container, index)) {
        result.add(alt.guard(), sample(container, index, type, site));
      } else {
        read(container, index, type, site, alt.guard(), result);
      }
    }
    Value elements = result.build();
    walks.read(elements, base, index);
    return elements;
  }

  private boolean isFull(Obj container, Obj index) {
    return !guards.limits.allow(
        container.cells().length < MAX_KEYS || container.cell(index) != null, Limit.KEYS);
  }

  private void read(
      Obj container, Obj index, TypeFacts type, Site site, int guard, Value.Builder result) {
    numbers.markAsIndex(index);
    if (isKnownEmpty(container)) {
      result.add(guard, values.fresh(type));
      return;
    }
    Cell cell = container.open(index, null);
    int rest = heap.written(cell, guard, 0, result);
    Long position = index.number();
    if (position != null && container.isConstructed() && values.effort.exact()) {
      rest = appended(container, position, rest, result);
    }
    if (rest != Guards.NEVER) {
      // Each read of a lender's element is a new loan.
      Obj element = cell.initial();
      if (element == null || container.has(Trait.LENDS_ELEMENTS)) {
        element = sample(container, index, type, site);
        cell.setInitial(element);
      }
      result.add(rest, element);
    }
  }

  /** A collection that the method has made and no path to here has filled: no loop over it runs. */
  private boolean isKnownEmpty(Obj container) {
    if (!container.isConstructed()
        || exposed.contains(container)
        || !container.has(Trait.CONTAINER)
        || container.views().length > 0
        || container.has(Trait.LENDER)) {
      return false;
    }
    for (Cell cell : container.cells()) {
      for (Cell.Entry entry : cell.entries()) {
        if (guards.meet(entry.guard(), at.here)) {
          return false;
        }
      }
    }
    return true;
  }

  /** In a list that the method has made and filled, finds what was added at a position. */
  private int appended(Obj list, long position, int guard, Value.Builder result) {
    Cell loose = list.cell(Cell.LOOSE);
    if (loose == null || position < 0 || position >= loose.entries().size()) {
      return guard;
    }
    // before[n] is the paths on which exactly n earlier entries are present.
    int[] before = new int[(int) position + 1];
    before[0] = guard;
    int rest = guard;
    for (Cell.Entry entry : loose.entries()) {
      int found = guards.and(before[(int) position], entry.guard());
      if (entry.overwrittenAt() == 0 && guards.meet(found, at.here)) {
        result.add(found, entry.obj);
        rest = guards.minus(rest, found);
      }
      for (int n = (int) position; n >= 0; n--) {
        before[n] = guards.choose(entry.guard(), n == 0 ? Guards.NEVER : before[n - 1], before[n]);
      }
    }
    return guards.meet(rest, at.here) ? rest : Guards.NEVER;
  }

  private Obj sample(Obj container, @Nullable Obj index, TypeFacts type, Site site) {
    Obj sample = values.inside(container, stepTo(index), type, at.tick());
    sample.setAnyElement(index == null);
    if (container.has(Trait.LENDS_ELEMENTS)) {
      borrowing.lend(sample, Value.of(container), Guards.ALWAYS, site);
      return sample;
    }
    if (container.has(Trait.MEMORY) || container.has(Trait.VIEW)) {
      borrowing.view(sample, Value.of(container), Guards.ALWAYS);
    }
    collect(sample, container, index, Guards.ALWAYS, 0);
    return sample;
  }

  private void collect(Obj sample, Obj container, @Nullable Obj index, int guard, int depth) {
    for (Cell cell : container.cells()) {
      Obj other = cell.index();
      if (cell.field() != null
          || (index != null && other != null && numbers.areDifferent(index, other))) {
        continue;
      }
      // At a fixed position the newest entry is the one most likely to be meant, and alive.
      boolean newestOnly = other == null && index != null && index.constant() != null;
      int rest = guard;
      for (int i = cell.entries().size() - 1; i >= 0; i--) {
        Cell.Entry entry = cell.entries().get(i);
        heap.offer(
            sample,
            guards.and(newestOnly ? rest : guard, entry.guard()),
            entry.obj,
            entry.overwrittenAt());
        rest = guards.minus(rest, entry.guard());
      }
      if (index == null && cell.initial() != null) {
        heap.offer(sample, rest, cell.initial(), 0);
      }
    }
    for (Obj.Candidate candidate : depth < 2 ? container.candidates() : new Obj.Candidate[0]) {
      collect(sample, candidate.obj(), index, guards.and(guard, candidate.guard()), depth + 1);
    }
  }

  /** The step by which a caller could name the element at a key. */
  public static String stepTo(@Nullable Obj index) {
    if (index != null
        && index.constant() instanceof Long number
        && number >= 0
        && number < MAX_KEYS) {
      return "[" + number + "]";
    }
    if (index != null && Term.LAST_ELEMENT.equals(index.constant())) {
      return Term.LAST_ELEMENT;
    }
    Term path = index == null ? null : index.path();
    boolean isArgument = path != null && path.root() == Term.Root.ARGUMENT && path.depth() == 0;
    return isArgument ? "[" + path + "]" : index == null ? Term.ANY_ELEMENT : Term.SOME_ELEMENT;
  }

  /** Stores at a key or, with none, over some element. */
  public void write(Obj container, @Nullable Value key, Value value, int guard, Site site) {
    Obj only = value.only();
    if (container.constant() != null
        || (only != null && only.has(Trait.VALUE) && !values.isNull(only))) {
      return;
    }
    Obj index = key == null ? null : key.only();
    if (only != null && values.isNull(only)) {
      walks.nulled(container, guard);
      // Usually a loop that empties the array, of which the solver sees only the start.
      if (index == null || index.constant() == null) {
        clear(container, guard);
        return;
      }
    }
    if (value.isNotable()) {
      container.markNotable();
    }
    shadow(container, index);
    if (index == null || isFull(container, index)) {
      heap.append(container.open(Cell.LOOSE, null), value, guard, site);
    } else {
      heap.replace(container.open(index, null), value, guard, site);
    }
  }

  /** Elements that a store may have replaced lose their keys. */
  private void shadow(Obj container, @Nullable Obj index) {
    List<Cell.Entry> displaced = new ArrayList<>();
    int now = at.tick();
    for (Cell cell : container.cells()) {
      Obj other = cell.index();
      if (cell.field() == null
          && (index == null
              || other == null
              || !(other.equals(index) || numbers.areDifferent(index, other)))) {
        displaced.addAll(cell.entries());
        cell.entries().clear();
        cell.setInitial(null);
      }
    }
    for (Cell.Entry entry : displaced) {
      entry.overwriteAt(now);
      container.open(Cell.LOOSE, null).add(entry, guards.limits);
    }
  }

  public void add(Obj container, Value value, int guard, Site site) {
    if (container.constant() == null) {
      heap.disturb(container);
      if (value.isNotable()) {
        container.markNotable();
      }
      if (values.effort.exact() || value.isNotable()) {
        heap.append(container.open(Cell.LOOSE, null), value, guard, site);
      }
    }
  }

  /**
   * Adds each known element of a source to a target, with its key or in its order. Gives false, and
   * does nothing, unless both are plain containers of the method's own.
   */
  public boolean copy(Obj source, Obj target, int guard, Site site) {
    if (!target.isConstructed() || target.equals(source) || !isOwn(source) || !isOwn(target)) {
      return false;
    }
    heap.disturb(target);
    for (Cell cell : source.cells()) {
      Obj key = cell.index();
      boolean named = key != null && key.constant() != null && key.number() == null;
      Cell into = target.open(key != null && named ? key : Cell.LOOSE, null);
      for (Cell.Entry entry : cell.field() == null ? cell.entries() : List.<Cell.Entry>of()) {
        int paths = guards.and(guard, entry.guard());
        if (named) {
          into.erase(guards, paths);
        }
        if (paths != Guards.NEVER) {
          Cell.Entry copy = new Cell.Entry(paths, entry.obj, at.tick(), site);
          copy.overwriteAt(entry.overwrittenAt());
          into.add(copy, guards.limits);
        }
      }
    }
    return true;
  }

  private static boolean isOwn(Obj container) {
    return container.owner() == Obj.Owner.NONE
        && container.holder() == null
        && container.loans().length == 0
        && container.views().length == 0
        && !container.has(Trait.LENDS_ELEMENTS)
        && !container.has(Trait.MEMORY)
        && !container.has(Trait.VIEW);
  }

  public void clear(Obj container, int guard) {
    if (container.constant() != null) {
      return;
    }
    heap.disturb(container);
    Cell loose = container.open(Cell.LOOSE, null);
    walks.removed(container, guard);
    loose.addCleared(guards, guard);
    eraseElements(container, guard);
    // A sample of containers may be any of them, and removing must not invent a fault.
    for (Obj.Candidate candidate : container.candidates()) {
      if (candidate.obj().born < container.born && candidate.obj().cells().length > 0) {
        clear(candidate.obj(), guard);
      }
    }
  }

  void eraseElements(Obj container, int guard) {
    for (Cell cell : container.cells()) {
      if (cell.field() == null) {
        cell.erase(guards, guard);
      }
    }
  }

  /** Every element that is known, and one that stands for those that are not. */
  public List<Value.Alt> everything(Obj container) {
    if (container.constant() != null) {
      return List.of();
    }
    if (!container.isConstructed() || exposed.contains(container)) {
      Obj unknown =
          values.inside(container, Term.ANY_ELEMENT, values.contracts.anyType(), at.tick());
      unknown.setAnyElement(true);
      container
          .open(Cell.LOOSE, null)
          .add(new Cell.Entry(at.here, unknown, 0, null), guards.limits);
    }
    List<Value.Alt> all = new ArrayList<>();
    for (Cell cell : container.cells()) {
      for (Cell.Entry entry : cell.field() == null ? cell.entries() : List.<Cell.Entry>of()) {
        if (entry.overwrittenAt() == 0) {
          all.add(new Value.Alt(entry.guard(), entry.obj));
        }
      }
      if (cell.field() == null && cell.initial() != null && cell.entries().isEmpty()) {
        all.add(new Value.Alt(Guards.ALWAYS, cell.initial()));
      }
    }
    return all;
  }
}
