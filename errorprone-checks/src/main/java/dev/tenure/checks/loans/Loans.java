package dev.tenure.checks.loans;

import dev.tenure.checks.contract.Term;
import dev.tenure.checks.contract.Verb;
import dev.tenure.checks.flow.Analysis;
import dev.tenure.checks.flow.Problem;
import dev.tenure.checks.flow.State;
import dev.tenure.checks.flow.values.Guards;
import dev.tenure.checks.flow.values.IndirectCall;
import dev.tenure.checks.flow.values.Obj;
import dev.tenure.checks.flow.values.Value;
import dev.tenure.checks.ir.Site;
import java.util.ArrayList;
import java.util.List;

/** Finds uses of values whose loans have ended. */
public final class Loans implements Analysis.OfUses {
  private final State state;
  private final Ledger ledger;
  private final Verdicts verdicts;
  private final Escapes escapes;

  public Loans(State state, Ledger ledger, Tasks tasks) {
    this.state = state;
    this.ledger = ledger;
    this.verdicts = new Verdicts(state);
    this.escapes = new Escapes(state, ledger, tasks, verdicts);
  }

  @Override
  public void use(Use use) {
    if (!state.runsLater()) {
      escapes.note(use);
    }
    if (use.need() == Need.PRESENT || ledger.isEmpty() || state.runsLater()) {
      return;
    }
    Parts.Depth depth = use.need() == Need.CONTENTS ? Parts.Depth.CONTENTS : Parts.Depth.ITSELF;
    Obj only = use.value().only();
    List<Ledger.Death> deaths =
        only != null && only.isThis()
            ? byHooks(only, use.guard())
            : ledger.deaths(Parts.of(state.guards, use.value(), use.guard(), depth));
    if (use.vague()) {
      // The callee's unknown condition is often the very flag that says the object is gone.
      deaths.removeIf(death -> death.lender() == null);
    }
    Ledger.Death death = verdicts.blame(deaths);
    if (death == null) {
      return;
    }
    IndirectCall call = state.at.indirectCall;
    Site at = call != null && death.time() < call.started() ? call.site() : use.site();
    Problem problem =
        death.lender() != null
            ? Problem.USED_AFTER_RECLAIM
            : use.need() == Need.FREE ? Problem.FREED_TWICE : Problem.USED_AFTER_FREE;
    verdicts.dead(problem, at, Subject.of(use.site(), use.value(), use.path(), death), death);
  }

  /**
   * An object that frees itself knows that it has. One that an override may have freed does not.
   */
  private List<Ledger.Death> byHooks(Obj self, int guard) {
    List<Ledger.Death> deaths =
        ledger.deaths(List.of(new Parts.Part(self, guard, 0, Integer.MAX_VALUE, null)));
    deaths.removeIf(death -> !death.event().effect().sometimes());
    return deaths;
  }

  @Override
  public void effect(Event event) {
    if (event.verb() == Verb.REUSES && !state.runsLater()) {
      reuse(event);
    } else if (event.verb() == Verb.FREES && event.effect().operand(0).equals(Term.THIS)) {
      state.watchThis();
    } else if (event.verb() == Verb.DEFERS) {
      use(new Use(event.value(0), Need.CONTENTS, event.guard(), event.subject(), false, Term.THIS));
    }
  }

  /**
   * A callee uses one thing after it has reclaimed another: wrong if the first is a loan of it, or
   * is the same lender, of which the callee has then taken a loan.
   */
  private void reuse(Event event) {
    Guards guards = state.guards;
    List<Ledger.Death> deaths = new ArrayList<>();
    for (Parts.Part part : Parts.of(guards, event.value(0), event.guard(), Parts.Depth.ITSELF)) {
      for (Value.Alt ended : event.value(1).alts()) {
        int guard = guards.and(part.guard(), ended.guard());
        if (part.obj().equals(ended.obj()) && guard != Guards.NEVER) {
          deaths.add(new Ledger.Death(part.obj(), guard, state.tick(), null, ended.obj(), event));
        }
        for (Obj.Loan loan : part.obj().loans()) {
          if (loan.lender().equals(ended.obj()) && guards.meet(guard, loan.guard())) {
            deaths.add(
                new Ledger.Death(part.obj(), guard, state.tick(), loan, loan.lender(), event));
          }
        }
      }
    }
    Ledger.Death death = verdicts.blame(deaths);
    if (death != null) {
      verdicts.dead(
          death.loan() == null ? Problem.LENDER_PASSED_TWICE : Problem.USED_AFTER_RECLAIM,
          event.subject(),
          Subject.of(event.subject(), event.value(0), event.effect().operand(0), death),
          death);
    }
  }

  @Override
  public void finish(Outcome outcome) {
    escapes.find(outcome);
    verdicts.finish();
  }
}
