package dev.tenure.checks.flow;

import dev.tenure.checks.contract.Effect;
import dev.tenure.checks.contract.FieldFacts;
import dev.tenure.checks.contract.Term;
import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.contract.Verb;
import dev.tenure.checks.ir.Site;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The fields of objects: what the method stores there, and what they held before. */
final class Heap {
  private static final int NOT_IN_A_LOOP_TEST = -1;

  private final State state;

  /** While a loop's test runs again: when the loop started. Older flags may have changed. */
  private int retestSince = NOT_IN_A_LOOP_TEST;

  /** When the iteration before that test started. */
  private int iterationSince;

  Heap(State state) {
    this.state = state;
  }

  void beginRetest(int loopStarted, int iterationStarted) {
    iterationSince = iterationStarted;
    retestSince = loopStarted;
  }

  void endRetest() {
    retestSince = NOT_IN_A_LOOP_TEST;
  }

  /** Whether this is a loop's test, and what was read at that time must be read afresh. */
  boolean mayHaveChanged(int readAt) {
    return retestSince != NOT_IN_A_LOOP_TEST && readAt < iterationSince;
  }

  static Cell cell(Obj holder, Object key, @Nullable FieldFacts field) {
    Cell cell = holder.cell(key);
    if (cell == null) {
      cell = new Cell(key, field);
      holder.cells = Obj.with(holder.cells, cell);
    }
    return cell;
  }

  /** The field of this name, or a stand-in for one that only the analysis has. */
  FieldFacts fieldOf(Obj holder, String name) {
    FieldFacts field = name.startsWith("#") ? null : holder.type.field(name);
    return field != null ? field : FieldFacts.hidden(name, state.contracts.anyType());
  }

  private Cell fieldCell(Obj holder, FieldFacts field) {
    State.Task task = state.task;
    boolean ownThread = task != null && field.name().equals(Term.PER_THREAD);
    return cell(
        holder, ownThread && task != null ? field.name() + task.started() : field.name(), field);
  }

  Value load(Value base, FieldFacts field) {
    Value.Builder result = new Value.Builder(state);
    for (Value.Alt alt : base.alts()) {
      load(alt.obj(), field, alt.guard(), result);
    }
    Value value = result.build();
    for (int i = 0; i < field.contract().size(); i++) {
      if (field.contract().effect(i).verb() == Verb.EMPTY) {
        state.emptiness.learn(field.contract().effect(i), base, value);
      }
    }
    return value;
  }

  void load(Obj holder, FieldFacts field, int guard, Value.Builder result) {
    if (state.isNull(holder)) {
      result.add(guard, state.fresh(field.type()));
      return;
    }
    Cell cell = fieldCell(holder, field);
    boolean retest =
        retestSince != NOT_IN_A_LOOP_TEST
            && (field.type().has(Trait.VALUE) || field.name().endsWith(FieldFacts.GETTER))
            && !field.type().has(Trait.INTEGER);
    int rest = written(cell, guard, retest ? retestSince : 0, result);
    if (rest != Guards.NEVER) {
      boolean stale = retest && (cell.initial == null || mayHaveChanged(cell.readAt));
      result.add(rest, stale ? state.fresh(field.type()) : initial(holder, cell, field));
    }
  }

  /** Adds what the method has put in a cell, and gives the paths on which it has put nothing. */
  int written(Cell cell, int guard, int since, Value.Builder result) {
    if (cell.entries.isEmpty()) {
      return guard;
    }
    Guards guards = state.guards;
    int rest = guard;
    for (int i = cell.entries.size() - 1; i >= 0; i--) {
      Cell.Entry entry = cell.entries.get(i);
      int paths = guards.and(guard, entry.guard);
      if (entry.time >= since && guards.meet(paths, state.here)) {
        result.add(paths, entry.obj);
        rest = guards.minus(rest, paths);
      }
    }
    return guards.meet(rest, state.here) ? rest : Guards.NEVER;
  }

  private Obj initial(Obj holder, Cell cell, FieldFacts field) {
    if (cell.initial != null) {
      // A size that a loop's body has read again is the one that the loop's test will see.
      if (state.effort.thorough()
          && cell.initial.has(Trait.INTEGER)
          && retestSince == NOT_IN_A_LOOP_TEST) {
        cell.readAt = state.tick();
      }
      return cell.initial;
    }
    String name = field.name();
    boolean perThread = name.equals(Term.PER_THREAD);
    int born = perThread && state.task != null ? state.tick() : holder.born;
    Obj obj = state.inside(holder, name, field.type(), born);
    cell.initial = obj;
    cell.readAt = state.tick();
    obj.barren |= field.barren();
    obj.name =
        name.startsWith(FieldFacts.CAPTURED)
            ? name.substring(FieldFacts.CAPTURED.length())
            : name.startsWith("#") ? holder.name : name;
    if (perThread && holder.owner == Obj.Owner.STATIC && holder.holder == null) {
      obj.isNull = Guards.NEVER;
    }
    if (!obj.has(Trait.VALUE)) {
      inherit(obj, holder, field);
      describe(obj, holder, field);
    }
    return obj;
  }

  /** A field of a view is as borrowed as the view, and one of a sample is a sample of fields. */
  private void inherit(Obj obj, Obj holder, FieldFacts field) {
    if (holder.has(Trait.VIEW) && field.type().isMemoryOrView()) {
      state.borrowing.view(obj, Value.of(holder), Guards.ALWAYS);
    }
    obj.isAnyElement = holder.isAnyElement;
    inheritCandidates(obj, holder, field.name(), Guards.ALWAYS, 0);
  }

  private void inheritCandidates(Obj obj, Obj sample, String name, int guard, int depth) {
    for (Obj.Candidate candidate : sample.candidates) {
      int paths = state.guards.and(guard, candidate.guard());
      Cell cell = candidate.obj().cell(name);
      for (Cell.Entry entry : cell == null ? List.<Cell.Entry>of() : cell.entries) {
        Containers.offer(
            obj, state.guards.and(paths, entry.guard), entry.obj, candidate.overwrittenAt());
      }
      if (depth < 2) {
        inheritCandidates(obj, candidate.obj(), name, paths, depth + 1);
      }
    }
  }

  /** Applies what annotations and models say of a field's value. */
  private void describe(Obj obj, Obj holder, FieldFacts field) {
    for (int i = 0; i < field.contract().size(); i++) {
      Effect effect = field.contract().effect(i);
      switch (effect.verb()) {
        case VIEWS -> state.borrowing.view(obj, Value.of(holder), Guards.ALWAYS);
        case LENDS -> state.borrowing.lend(obj, Value.of(holder), Guards.ALWAYS, null);
        case MARKS -> mark(obj, effect.operand(1));
        case BORROWS_FROM -> borrow(obj, holder, field);
        default -> {}
      }
    }
  }

  static void mark(Obj obj, Term word) {
    Trait trait = Trait.named(word.name());
    if (trait != null && obj.constant == null) {
      obj.traits |= trait.bit();
    }
  }

  /** A field that may hold loans is taken to hold one when the method starts. */
  private void borrow(Obj obj, Obj holder, FieldFacts field) {
    obj.mayHoldLoans = true;
    String sibling = field.lenderField();
    FieldFacts lenderField = sibling == null ? null : holder.type.field(sibling);
    if (lenderField == null || lenderField.mayHoldLoans()) {
      return;
    }
    Obj loan = obj;
    if (obj.has(Trait.CONTAINER) && !field.type().isMemoryOrView()) {
      loan = new Obj(state.contracts.anyType(), holder.born);
      loan.name = obj.name;
      cell(obj, Cell.LOOSE, null).add(new Cell.Entry(Guards.ALWAYS, loan, 0, null));
    }
    Obj lender = initial(holder, fieldCell(holder, lenderField), lenderField);
    loan.loans = Obj.with(loan.loans, new Obj.Loan(Guards.ALWAYS, lender, holder.born, null));
  }

  void store(Obj holder, FieldFacts field, Value value, int guard, Site site) {
    if (state.isNull(holder)) {
      return;
    }
    if ((field.type().has(Trait.FLOATING) && !state.effort.thorough())
        || (field.type().has(Trait.VALUE) && !state.effort.exact())) {
      Cell forgotten = holder.cell(field.name());
      if (forgotten != null) {
        forgotten.initial = null;
      }
      return;
    }
    holder.holdsNotable |= value.isNotable();
    replace(fieldCell(holder, field), value, guard, site);
    // A pointer written through a part of a struct stays in the struct.
    if (holder.has(Trait.MEMORY) && field.name().startsWith("#")) {
      for (Value.Alt whole : holder.views) {
        replace(fieldCell(whole.obj(), field), value, state.guards.and(guard, whole.guard()), site);
      }
    }
  }

  void replace(Cell cell, Value value, int guard, Site site) {
    if (!state.effort.exact() && !value.isNotable() && !cell.holdsNotable()) {
      cell.entries.clear();
      append(cell, Value.of(state.unknown()), Guards.ALWAYS, site);
      return;
    }
    cell.erase(state.guards, guard);
    append(cell, value, guard, site);
  }

  void append(Cell cell, Value value, int guard, Site site) {
    for (Value.Alt alt : value.alts()) {
      int paths = state.guards.and(guard, alt.guard());
      if (paths != Guards.NEVER) {
        cell.add(new Cell.Entry(paths, alt.obj(), state.tick(), site));
        alt.obj().stored = true;
        for (Value.Alt whole : alt.obj().views) {
          whole.obj().stored = true;
        }
      }
    }
  }

  /** Notes that an object that a call has just made is not null. */
  static void exists(Obj obj) {
    if (obj.isNull == Obj.UNASKED && obj.owner == Obj.Owner.NONE) {
      obj.isNull = Guards.NEVER;
    }
  }

  /** Forgets what getters returned and which numbers were stored, since a call may change them. */
  static void disturb(Obj holder) {
    for (Cell cell : holder.cells()) {
      if (cell.field == null
          || cell.field.name().endsWith(FieldFacts.GETTER)
          || cell.field.contract().has(Verb.EMPTY)) {
        cell.initial = null;
      }
    }
    forgetNumbers(holder);
  }

  /**
   * Contracts do not say which numbers a method writes. One that was stored is forgotten, and so is
   * an index, which may now select the other buffer. One that was only tested is taken to be the
   * same.
   */
  static void forgetNumbers(Obj holder) {
    for (Cell cell : holder.cells()) {
      if (cell.field != null
          && cell.field.type().has(Trait.VALUE)
          && !cell.field.type().has(Trait.BOOLEAN)
          && (!cell.entries.isEmpty()
              || cell.field.type().has(Trait.FLOATING)
              || (cell.initial != null && cell.initial.selectsElement))) {
        cell.entries.clear();
        cell.initial = null;
      }
    }
  }
}
