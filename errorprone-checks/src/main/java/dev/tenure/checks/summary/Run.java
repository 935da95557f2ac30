package dev.tenure.checks.summary;

import dev.tenure.checks.contract.Callee;
import dev.tenure.checks.contract.Contract;
import dev.tenure.checks.contract.Contracts;
import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.contract.TypeFacts;
import dev.tenure.checks.flow.Fault;
import dev.tenure.checks.flow.Solver;
import dev.tenure.checks.flow.State;
import dev.tenure.checks.flow.TooLargeException;
import dev.tenure.checks.ir.Body;
import dev.tenure.checks.ir.Routine;
import dev.tenure.checks.loans.Ledger;
import dev.tenure.checks.loans.Loans;
import dev.tenure.checks.loans.Tasks;
import dev.tenure.checks.protocol.Capacities;
import dev.tenure.checks.protocol.FrameProtocol;
import dev.tenure.checks.protocol.Sharing;
import dev.tenure.checks.validity.Failures;
import dev.tenure.checks.validity.Handles;
import java.util.ArrayList;
import java.util.List;

/** Solves one unit with all the analyses at once. */
final class Run {
  private Run() {}

  /** Sets the unit's faults, and gives its contract. */
  static Contract solve(Unit unit, Body body, Contracts contracts) {
    boolean thorough = touchesLender(body, contracts);
    List<Fault> faults = new ArrayList<>(0);
    unit.faults = faults;
    try {
      for (Routine lambda : thorough ? body.lambdas() : List.<Routine>of()) {
        State state = new State(contracts);
        analyses(state, true);
        Solver.solve(state, body, lambda, true);
        faults.addAll(state.faults());
      }
      if (unit.method == null && !thorough) {
        return Contract.NOTHING;
      }
      State state = new State(contracts);
      Summariser.Facts facts = analyses(state, thorough);
      state.add(facts.recorder());
      Solver.solve(state, body, body.main(), thorough);
      faults.addAll(state.faults());
      return unit.method == null
          ? Contract.NOTHING
          : Summariser.summarise(state, facts, unit.method);
    } catch (TooLargeException | StackOverflowError e) {
      if (thorough) {
        faults.add(
            unit.skipped(
                e instanceof TooLargeException
                    ? String.valueOf(e.getMessage())
                    : "it is nested too deeply"));
      }
      return Contract.NOTHING;
    }
  }

  private static boolean touchesLender(Body body, Contracts contracts) {
    for (TypeFacts type : body.types()) {
      if (type.has(Trait.LENDER) || type.has(Trait.VIEW)) {
        return true;
      }
    }
    for (Callee callee : body.callees()) {
      if (contracts.of(callee).touchesLender()) {
        return true;
      }
    }
    return false;
  }

  private static Summariser.Facts analyses(State state, boolean thorough) {
    Summariser.Facts facts =
        new Summariser.Facts(
            new Recorder(state),
            new Ledger(state),
            new Tasks(state),
            new Failures(state),
            new FrameProtocol(state));
    state.add(facts.tasks());
    if (thorough) {
      state.add(facts.ledger());
      state.add(new Loans(state, facts.ledger(), facts.tasks()));
      state.add(facts.failures());
      state.add(new Handles(state));
      state.add(facts.protocol());
      state.add(new Capacities(state));
      state.add(new Sharing(state));
    }
    return facts;
  }
}
