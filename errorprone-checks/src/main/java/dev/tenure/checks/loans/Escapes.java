package dev.tenure.checks.loans;

import dev.tenure.checks.contract.FieldFacts;
import dev.tenure.checks.contract.Term;
import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.contract.Verb;
import dev.tenure.checks.flow.Analysis;
import dev.tenure.checks.flow.Problem;
import dev.tenure.checks.flow.State;
import dev.tenure.checks.flow.values.Cell;
import dev.tenure.checks.flow.values.Guards;
import dev.tenure.checks.flow.values.Obj;
import dev.tenure.checks.flow.values.Value;
import dev.tenure.checks.ir.Site;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Finds the loans that outlive a method, by looking at what is left when it ends. */
final class Escapes {
  private final State state;
  private final Guards guards;
  private final Ledger ledger;
  private final Tasks tasks;
  private final Verdicts verdicts;

  /** When a callee last followed the pointers of a struct, or an address in a field. */
  private final Map<Obj, Integer> lastRead = new HashMap<>(0);

  Escapes(State state, Ledger ledger, Tasks tasks, Verdicts verdicts) {
    this.state = state;
    this.guards = state.guards;
    this.ledger = ledger;
    this.tasks = tasks;
    this.verdicts = verdicts;
  }

  void note(Analysis.Use use) {
    Obj obj = use.value().only();
    if (obj == null) {
      return;
    }
    boolean isSubmitted =
        use.need() == Analysis.Need.CONTENTS && obj.has(Trait.MEMORY) && obj.path() != null;
    boolean isFollowed = obj.has(Trait.INTEGER) && use.path().depth() > 0;
    if (isSubmitted || isFollowed) {
      lastRead.put(obj, state.tick());
    }
  }

  /** A struct or a flyweight that is pointed somewhere and then read is pointed anew next time. */
  private boolean isSpent(Obj holder, Cell.Entry entry) {
    boolean isFlyweight = holder.field() != null && entry.obj.has(Trait.INTEGER);
    return lastRead.getOrDefault(holder, 0) > entry.time
        || (isFlyweight && lastRead.getOrDefault(entry.obj, 0) > entry.time);
  }

  void find(Analysis.Outcome outcome) {
    for (Analysis.Exit exit : outcome.exits()) {
      Value value = exit.value();
      if (value != null && !ledger.isEmpty()) {
        int guard = exit.thrown() ? exit.guard() : guards.and(exit.guard(), outcome.normal());
        Ledger.Death death =
            verdicts.blame(ledger.deaths(Parts.of(guards, value, guard, Parts.Depth.CONTENTS)));
        if (death != null) {
          Problem problem = exit.thrown() ? Problem.THROWN_DEAD : Problem.RETURNED_DEAD;
          verdicts.dead(
              problem, exit.site(), Subject.of(exit.site(), value, Term.THIS, death), death);
        }
      }
    }
    for (Tasks.Pending task : tasks.all()) {
      captured(task, guards.or(outcome.normal(), outcome.unfinished()));
    }

    List<Obj> holders = new ArrayList<>(state.reachable());
    holders.addAll(state.borrowing.residents());
    for (Obj holder : holders) {
      for (Cell cell : holder.cells()) {
        for (Cell.Entry entry : cell.entries()) {
          if (entry.site == null || entry.obj.has(Trait.VALUE)) {
            continue;
          }
          if (isSpent(holder, entry) || tasks.mayHaveDropped(entry)) {
            // Callers must not be blamed for it either.
            entry.markReported();
          } else {
            stored(
                holder,
                cell,
                entry,
                guards.and(entry.guard(), outcome.lasting()),
                outcome.normal());
          }
        }
      }
    }
  }

  private void captured(Tasks.Pending task, int lasting) {
    Analysis.Event start = task.start;
    List<Parts.Part> parts = Parts.of(guards, start.value(0), task.guard(), Parts.Depth.KEPT);
    for (Parts.Part part : task.isAwaited() ? List.<Parts.Part>of() : parts) {
      Obj.Loan loan = recurringLoan(part);
      if (loan != null) {
        task.reported = true;
        verdicts.kept(Problem.CAPTURED, start.site(), part.obj(), loan, part.obj().name());
        return;
      }
    }
    List<Ledger.Death> deaths = ledger.deaths(parts);
    deaths.removeIf(death -> death.time() > task.awaitedAt() || !death.event().certain());
    // A task's own paths never reach the method's end, and a task may well free what it was given.
    deaths.removeIf(death -> !guards.meet(death.guard(), lasting));
    Ledger.Death death = verdicts.blame(deaths);
    if (death != null) {
      task.reported = true;
      verdicts.dead(Problem.CAPTURED, start.site(), Subject.named(death.obj().name()), death);
    }
  }

  private Obj.@Nullable Loan recurringLoan(Parts.Part part) {
    for (Obj.Loan loan : part.obj().loans()) {
      if (loan.lender().has(Trait.RECURRING) && guards.meet(part.guard(), loan.guard())) {
        return loan;
      }
    }
    return null;
  }

  private void stored(Obj holder, Cell cell, Cell.Entry entry, int paths, int normal) {
    int guard = guards.minus(paths, ledger.dead(holder, paths));
    Obj root = holder;
    while (root.holder() != null) {
      root = root.holder();
    }
    boolean ownField = holder.owner() != Obj.Owner.CALLER || isLongLived(holder);
    if (ownField && root.isThis() && root.has(Trait.VIEW)) {
      return;
    }
    for (Parts.Part part : Parts.of(guards, Value.of(entry.obj), guard, Parts.Depth.KEPT)) {
      Cell.Entry inner = part.stored();
      Cell.Entry last =
          inner != null && inner.time > entry.time && inner.site != null ? inner : entry;
      Site site = Objects.requireNonNull(last.site);
      Obj.Loan loan = recurringLoan(part);
      String subject = entry.obj.name().isEmpty() ? part.obj().name() : entry.obj.name();
      boolean permitted = permits(holder, cell, loan);
      // A lender's own bookkeeping, and a loan that points at another of the same lender.
      boolean internal =
          loan != null && (loan.lender().equals(root) || lendsTo(loan.lender(), holder));
      if (loan != null && ownField && !permitted && !internal) {
        verdicts.kept(Problem.STORED, site, part.obj(), loan, subject);
        entry.markReported();
      } else if (internal
          || (!permitted && !ledger.isEmpty() && leftDead(part, root, normal, site, subject))) {
        entry.markReported();
      }
    }
  }

  /** A subsystem or a pooled instance outlives the frame, even if a caller passed it in. */
  private static boolean isLongLived(Obj holder) {
    for (Obj obj = holder; obj != null; obj = obj.holder()) {
      if (obj.has(Trait.SUBSYSTEM)
          || (obj.has(Trait.LENDS_ELEMENTS) && !obj.has(Trait.RECURRING))) {
        return true;
      }
    }
    return false;
  }

  private static boolean lendsTo(Obj lender, Obj holder) {
    for (Obj obj = holder; obj != null; obj = obj.holder()) {
      for (Obj.Loan loan : obj.loans()) {
        if (loan.lender().equals(lender)) {
          return true;
        }
      }
    }
    return false;
  }

  /** Whether the store is into or below a field that may hold this loan. */
  private static boolean permits(Obj holder, Cell cell, Obj.@Nullable Loan loan) {
    if (cell.field() != null && cell.field().mayHoldLoans()) {
      return !isOtherSibling(holder, cell.field(), loan);
    }
    Obj marked = holder;
    while (marked.holder() != null && marked.holder().mayHoldLoans()) {
      marked = marked.holder();
    }
    Obj owner = marked.holder();
    for (Cell sibling : owner == null || !marked.mayHoldLoans() ? new Cell[0] : owner.cells()) {
      if (owner != null && marked.equals(sibling.initial()) && sibling.field() != null) {
        return !isOtherSibling(owner, sibling.field(), loan);
      }
    }
    return holder.mayHoldLoans();
  }

  /** Only a different field of the same object, never swapped, is surely not the named lender. */
  private static boolean isOtherSibling(Obj owner, FieldFacts field, Obj.@Nullable Loan loan) {
    String named = field.lenderField();
    if (named == null || loan == null || !owner.equals(loan.lender().holder())) {
      return false;
    }
    Cell lender = owner.cell(named);
    return lender == null
        || (lender.entries().isEmpty() && !loan.lender().equals(lender.initial()));
  }

  private boolean leftDead(Parts.Part part, Obj root, int normal, Site site, String subject) {
    Parts.Part atExit =
        new Parts.Part(
            part.obj(), guards.and(part.guard(), normal), part.since(), part.freesBefore(), null);
    List<Ledger.Death> deaths = ledger.deaths(List.of(atExit));
    deaths.removeIf(death -> !death.event().certain() || closesOwnLender(death, root));
    // What decides whether a callee keeps an object is usually what decides whether it is freed.
    deaths.removeIf(
        death ->
            death.lender() == null
                && !site.via().isEmpty()
                && !guards.implies(guards.and(death.event().guard(), normal), part.guard()));
    Ledger.Death death = verdicts.blame(deaths);
    if (death != null) {
      verdicts.dead(Problem.LEFT_DEAD, site, Subject.named(subject), death);
    }
    return !deaths.isEmpty();
  }

  /** An object that closes its own lender is finished, and so are its fields. */
  private static boolean closesOwnLender(Ledger.Death death, Obj root) {
    Obj lender = death.lender();
    if (lender == null || death.event().verb() != Verb.CLOSES) {
      return false;
    }
    for (Obj obj = lender; obj != null; obj = obj.holder()) {
      if (obj.equals(root)) {
        return true;
      }
    }
    for (Cell cell : root.cells()) {
      for (Cell.Entry entry : cell.entries()) {
        if (entry.obj.equals(lender)) {
          return true;
        }
      }
    }
    return false;
  }
}
