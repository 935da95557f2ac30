package dev.tenure.checks.flow.heap;

import dev.tenure.checks.contract.Effect;
import dev.tenure.checks.contract.FieldFacts;
import dev.tenure.checks.contract.Term;
import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.contract.Verb;
import dev.tenure.checks.flow.conditions.Numbers;
import dev.tenure.checks.flow.conditions.Predicates;
import dev.tenure.checks.flow.values.Cell;
import dev.tenure.checks.flow.values.Cursor;
import dev.tenure.checks.flow.values.Guards;
import dev.tenure.checks.flow.values.Limit;
import dev.tenure.checks.flow.values.Obj;
import dev.tenure.checks.flow.values.ObjSet;
import dev.tenure.checks.flow.values.Task;
import dev.tenure.checks.flow.values.Value;
import dev.tenure.checks.flow.values.Values;
import dev.tenure.checks.ir.Site;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The fields of objects: what the method stores there, and what they held before. */
public final class Heap {
  private static final int NOT_IN_A_LOOP_TEST = -1;

  private final Values values;
  private final Guards guards;
  private final Cursor at;
  private final Numbers numbers;
  private final Predicates predicates;
  private final Borrowing borrowing;
  private final ObjSet stored = new ObjSet();

  /** While a loop's test runs again: when the loop started. Older flags may have changed. */
  private int retestSince = NOT_IN_A_LOOP_TEST;

  /** When the iteration before that test started. */
  private int iterationSince;

  private boolean keepsNumbers;

  public Heap(Values values, Numbers numbers, Predicates predicates, Borrowing borrowing) {
    this.values = values;
    this.guards = values.guards;
    this.at = values.at;
    this.numbers = numbers;
    this.predicates = predicates;
    this.borrowing = borrowing;
  }

  /** Whether an object, or a view of it, has been put in a field or a container. */
  public boolean isStored(Obj obj) {
    return stored.contains(obj);
  }

  public void markStored(Obj obj) {
    stored.add(obj);
  }

  public void beginRetest(int loopStarted, int iterationStarted) {
    iterationSince = iterationStarted;
    retestSince = loopStarted;
  }

  /** Switches off {@link #forgetNumbers}, for a call of which it is known what it writes. */
  public void keepNumbers(boolean keep) {
    keepsNumbers = keep;
  }

  public boolean isRetesting() {
    return retestSince != NOT_IN_A_LOOP_TEST;
  }

  public void endRetest() {
    retestSince = NOT_IN_A_LOOP_TEST;
  }

  /** Whether this is a loop's test, and what was read at that time must be read afresh. */
  public boolean mayHaveChanged(int readAt) {
    return retestSince != NOT_IN_A_LOOP_TEST && readAt < iterationSince;
  }

  /** The field of this name, or a stand-in for one that only the analysis has. */
  public FieldFacts fieldOf(Obj holder, String name) {
    FieldFacts field = name.startsWith("#") ? null : holder.type().field(name);
    return field != null ? field : FieldFacts.hidden(name, values.contracts.anyType());
  }

  private Cell fieldCell(Obj holder, FieldFacts field) {
    Task task = at.task;
    boolean ownThread = task != null && field.name().equals(Term.PER_THREAD);
    return holder.open(
        ownThread && task != null ? field.name() + task.started() : field.name(), field);
  }

  public Value load(Value base, FieldFacts field) {
    Value.Builder result = values.builder();
    for (Value.Alt alt : base.alts()) {
      load(alt.obj(), field, alt.guard(), result);
    }
    return result.build();
  }

  public void load(Obj holder, FieldFacts field, int guard, Value.Builder result) {
    if (values.isNull(holder)) {
      result.add(guard, values.fresh(field.type()));
      return;
    }
    Cell cell = fieldCell(holder, field);
    boolean retest =
        retestSince != NOT_IN_A_LOOP_TEST
            && (field.type().has(Trait.VALUE) || field.name().endsWith(FieldFacts.GETTER))
            && !field.type().has(Trait.INTEGER);
    int rest = written(cell, guard, retest ? retestSince : 0, result);
    if (rest != Guards.NEVER) {
      boolean stale = retest && (cell.initial() == null || mayHaveChanged(cell.readAt()));
      result.add(rest, stale ? values.fresh(field.type()) : initial(holder, cell, field));
    }
  }

  /** Adds what the method has put in a cell, and gives the paths on which it has put nothing. */
  int written(Cell cell, int guard, int since, Value.Builder result) {
    if (cell.entries().isEmpty()) {
      return guard;
    }
    int rest = guard;
    for (int i = cell.entries().size() - 1; i >= 0; i--) {
      Cell.Entry entry = cell.entries().get(i);
      int paths = guards.and(guard, entry.guard());
      if (entry.time >= since && guards.meet(paths, at.here)) {
        result.add(paths, entry.obj);
        rest = guards.minus(rest, paths);
      }
    }
    return guards.meet(rest, at.here) ? rest : Guards.NEVER;
  }

  private Obj initial(Obj holder, Cell cell, FieldFacts field) {
    Obj known = cell.initial();
    if (known != null) {
      // A size that a loop's body has read again is the one that the loop's test will see.
      if (values.effort.thorough()
          && known.has(Trait.INTEGER)
          && retestSince == NOT_IN_A_LOOP_TEST) {
        cell.setReadAt(at.tick());
      }
      return known;
    }
    String name = field.name();
    boolean perThread = name.equals(Term.PER_THREAD);
    int born = perThread && at.task != null ? at.tick() : holder.born;
    Obj obj = values.inField(holder, field, born);
    cell.setInitial(obj);
    cell.setReadAt(at.tick());

    obj.setName(
        name.startsWith(FieldFacts.CAPTURED)
            ? name.substring(FieldFacts.CAPTURED.length())
            : name.startsWith("#") ? holder.name() : name);
    if (perThread && holder.owner() == Obj.Owner.STATIC && holder.holder() == null) {
      predicates.neverNull(obj);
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
      borrowing.view(obj, Value.of(holder), Guards.ALWAYS);
    }
    obj.setAnyElement(holder.isAnyElement());
    inheritCandidates(obj, holder, field.name(), Guards.ALWAYS, 0);
  }

  private void inheritCandidates(Obj obj, Obj sample, String name, int guard, int depth) {
    for (Obj.Candidate candidate : sample.candidates()) {
      int paths = guards.and(guard, candidate.guard());
      Cell cell = candidate.obj().cell(name);
      for (Cell.Entry entry : cell == null ? List.<Cell.Entry>of() : cell.entries()) {
        offer(obj, guards.and(paths, entry.guard()), entry.obj, candidate.overwrittenAt());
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
        case VIEWS -> borrowing.view(obj, Value.of(holder), Guards.ALWAYS);
        case LENDS -> borrowing.lend(obj, Value.of(holder), Guards.ALWAYS, null);
        case MARKS -> mark(obj, effect.operand(1));
        case BORROWS_FROM -> borrow(obj, holder, field);
        default -> {}
      }
    }
  }

  public static void mark(Obj obj, Term word) {
    Trait trait = Trait.named(word.name());
    if (trait != null && obj.constant() == null) {
      obj.mark(trait);
    }
  }

  /** A field that may hold loans is taken to hold one when the method starts. */
  private void borrow(Obj obj, Obj holder, FieldFacts field) {

    String sibling = field.lenderField();
    FieldFacts lenderField = sibling == null ? null : holder.type().field(sibling);
    if (lenderField == null || lenderField.mayHoldLoans()) {
      return;
    }
    Obj loan = obj;
    if (obj.has(Trait.CONTAINER) && !field.type().isMemoryOrView()) {
      loan = values.bornAt(values.contracts.anyType(), holder.born);
      loan.setName(obj.name());
      obj.open(Cell.LOOSE, null).add(new Cell.Entry(Guards.ALWAYS, loan, 0, null), guards.limits);
    }
    Obj lender = initial(holder, fieldCell(holder, lenderField), lenderField);
    loan.addLoan(new Obj.Loan(Guards.ALWAYS, lender, holder.born, null));
  }

  public void store(Obj holder, FieldFacts field, Value value, int guard, Site site) {
    if (values.isNull(holder)) {
      return;
    }
    if ((field.type().has(Trait.FLOATING) && !values.effort.thorough())
        || (field.type().has(Trait.VALUE) && !values.effort.exact())) {
      Cell forgotten = holder.cell(field.name());
      if (forgotten != null) {
        forgotten.setInitial(null);
      }
      return;
    }
    if (value.isNotable()) {
      holder.markNotable();
    }
    replace(fieldCell(holder, field), value, guard, site);
    // A pointer written through a part of a struct stays in the struct.
    if (holder.has(Trait.MEMORY) && isPointer(field)) {
      for (Value.Alt whole : holder.views()) {
        replace(fieldCell(whole.obj(), field), value, guards.and(guard, whole.guard()), site);
      }
    }
  }

  /** A model keeps each pointer of a struct in a slot of its own. */
  private static boolean isPointer(@Nullable FieldFacts field) {
    return field != null && field.name().startsWith("#");
  }

  /** A struct, and the structs and arrays that it is a part of. */
  private List<Value.Alt> wholes(Obj struct, int guard) {
    List<Value.Alt> wholes = new ArrayList<>(List.of(new Value.Alt(guard, struct)));
    for (Value.Alt whole : struct.views()) {
      wholes.add(new Value.Alt(guards.and(guard, whole.guard()), whole.obj()));
    }
    return wholes;
  }

  /** Zeroes the pointers in a struct. Those of its neighbours are not told apart, and go too. */
  public void clearPointers(Obj struct, int guard) {
    for (Value.Alt whole : wholes(struct, guard)) {
      for (Cell cell : whole.obj().cells()) {
        if (isPointer(cell.field())) {
          cell.erase(guards, whole.guard());
        }
      }
    }
  }

  /** Gives one struct the pointers that the method has put in another. */
  public void copyPointers(Value sources, Value targets, int guard, Site site) {
    for (Value.Alt source : sources.alts()) {
      for (Value.Alt whole : wholes(source.obj(), guards.and(guard, source.guard()))) {
        for (Cell cell : whole.obj().cells()) {
          copyPointer(cell, targets, whole.guard(), site);
        }
      }
    }
  }

  private void copyPointer(Cell cell, Value targets, int guard, Site site) {
    FieldFacts field = cell.field();
    if (field == null || !isPointer(field)) {
      return;
    }
    for (Cell.Entry entry : List.copyOf(cell.entries())) {
      for (Value.Alt target : targets.alts()) {
        int paths = guards.and(guards.and(guard, entry.guard()), target.guard());
        store(target.obj(), field, Value.of(entry.obj), paths, site);
      }
    }
  }

  void replace(Cell cell, Value value, int guard, Site site) {
    if (!values.effort.exact() && !value.isNotable() && !cell.holdsNotable()) {
      cell.entries().clear();
      append(cell, Value.of(values.unknown()), Guards.ALWAYS, site);
      return;
    }
    cell.erase(guards, guard);
    append(cell, value, guard, site);
  }

  void append(Cell cell, Value value, int guard, Site site) {
    for (Value.Alt alt : value.alts()) {
      int paths = guards.and(guard, alt.guard());
      if (paths != Guards.NEVER) {
        cell.add(new Cell.Entry(paths, alt.obj(), at.tick(), site), guards.limits);
        stored.add(alt.obj());
        for (Value.Alt whole : alt.obj().views()) {
          stored.add(whole.obj());
        }
      }
    }
  }

  /** Forgets what getters returned and which numbers were stored, since a call may change them. */
  public void disturb(Obj holder) {
    for (Cell cell : holder.cells()) {
      if (cell.field() == null
          || cell.field().name().endsWith(FieldFacts.GETTER)
          || cell.field().contract().has(Verb.EMPTY)) {
        cell.setInitial(null);
      }
    }
    forgetNumbers(holder);
  }

  /**
   * Contracts do not say which numbers a method writes. One that was stored is forgotten, and so is
   * an index, which may now select the other buffer. One that was only tested is taken to be the
   * same.
   */
  public void forgetNumbers(Obj holder) {
    if (keepsNumbers) {
      return;
    }
    for (Cell cell : holder.cells()) {
      if (cell.field() != null
          && cell.field().type().has(Trait.VALUE)
          && !cell.field().type().has(Trait.BOOLEAN)
          && (!cell.entries().isEmpty()
              || cell.field().type().has(Trait.FLOATING)
              || (cell.initial() != null && numbers.isIndex(cell.initial())))) {
        cell.entries().clear();
        cell.setInitial(null);
      }
    }
  }

  void offer(Obj sample, int guard, Obj obj, int overwrittenAt) {
    if (guard != Guards.NEVER
        && !obj.has(Trait.VALUE)
        && guards.limits.allow(
            sample.candidates().length < 2 * Value.MAX_ALTS, Limit.ALTERNATIVES)) {
      sample.addCandidate(new Obj.Candidate(guard, obj, overwrittenAt));
    }
  }
}
