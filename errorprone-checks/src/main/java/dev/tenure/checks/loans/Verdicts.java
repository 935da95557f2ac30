package dev.tenure.checks.loans;

import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.flow.Fault;
import dev.tenure.checks.flow.Problem;
import dev.tenure.checks.flow.State;
import dev.tenure.checks.flow.values.Cell;
import dev.tenure.checks.flow.values.Obj;
import dev.tenure.checks.ir.Site;
import dev.tenure.checks.javac.TypeInfo;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Collects faults so that one cause gives one finding. */
final class Verdicts {
  private final State state;
  private final Set<List<Object>> causes = new HashSet<>();
  private final Set<Object> stored = new HashSet<>();
  private final List<Held> held = new ArrayList<>();

  /** A use that is reported unless its loan turns out to have escaped, which is then the cause. */
  private record Held(Fault fault, Object origin) {}

  Verdicts(State state) {
    this.state = state;
  }

  /** The same for every iteration of a loop, and for every object that one call lends. */
  private static Object origin(Obj obj, Obj.@Nullable Loan loan) {
    Site site = loan == null ? null : loan.site();
    return site != null ? site.tree() : obj.name().isEmpty() ? obj : obj.name();
  }

  private static List<Object> cause(Ledger.Death death) {
    return List.of(origin(death.obj(), death.loan()), death.event().site().tree());
  }

  /** The death to blame, the first certain one if any; null if it has been blamed already. */
  Ledger.@Nullable Death blame(List<Ledger.Death> deaths) {
    Ledger.Death chosen = null;
    for (Ledger.Death death : deaths) {
      if (chosen == null || (death.event().certain() && !chosen.event().certain())) {
        chosen = death;
      }
    }
    if (chosen == null || causes.contains(cause(chosen))) {
      return null;
    }
    for (Ledger.Death death : deaths) {
      causes.add(cause(death));
    }
    return chosen;
  }

  void dead(Problem problem, Site at, Subject subject, Ledger.Death death) {
    Cell.Entry store = subject.holder().isEmpty() ? null : death.stored();
    boolean hasRecord =
        death.obj().type() instanceof TypeInfo type
            && type.has(Trait.VIEW)
            && !type.declared("toRecord").isEmpty();
    Obj.Loan loan = death.loan();
    Obj lender = death.lender() != null ? death.lender() : loan == null ? null : loan.lender();
    Fault fault =
        new Fault(
            death.event().certain() ? problem : possibly(death),
            at,
            subject.name(),
            lender == null ? "" : lender.name(),
            loan == null ? null : loan.site(),
            death.event().site(),
            new Fault.Context(subject.holder(), store == null ? null : store.site, hasRecord));
    held.add(new Held(fault, origin(death.obj(), loan)));
  }

  private static Problem possibly(Ledger.Death death) {
    return death.lender() == null
        ? Problem.POSSIBLY_USED_AFTER_FREE
        : Problem.POSSIBLY_USED_AFTER_RECLAIM;
  }

  /** Reports a loan of a recurring lender that is kept. */
  void kept(Problem problem, Site at, Obj obj, Obj.Loan loan, String subject) {
    if (causes.add(List.of(at.tree()))) {
      state.report(new Fault(problem, at, subject, loan.lender().name(), loan.site(), null));
    }
    stored.add(origin(obj, loan));
  }

  void finish() {
    for (Held each : held) {
      if (!stored.contains(each.origin())) {
        state.report(each.fault());
      }
    }
  }
}
