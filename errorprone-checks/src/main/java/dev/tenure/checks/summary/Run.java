package dev.tenure.checks.summary;

import dev.tenure.checks.contract.Callee;
import dev.tenure.checks.contract.Contract;
import dev.tenure.checks.contract.Contracts;
import dev.tenure.checks.flow.Effort;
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
import org.jspecify.annotations.Nullable;

/** Solves one unit with all the analyses at once, as exactly as it needs and can afford. */
final class Run {
  /** The most steps that the guards of one routine may take. */
  private static final int FULL_BUDGET = 4_000_000;

  private final Unit unit;
  private final Body body;
  private final Contracts contracts;
  private final Relevance relevance;
  private final boolean seeksFaults;

  private record Result(List<Fault> faults, @Nullable Contract contract) {}

  Run(Unit unit, Body body, Contracts contracts, Relevance relevance, boolean seeksFaults) {
    this.unit = unit;
    this.body = body;
    this.contracts = contracts;
    this.relevance = relevance;
    this.seeksFaults = seeksFaults;
  }

  /** Sets the unit's faults, and gives its contract if it has one. */
  @Nullable Contract solve() {
    List<Fault> faults = new ArrayList<>(0);
    unit.faults = faults;
    try {
      for (Routine lambda : seeksFaults ? body.lambdas() : List.<Routine>of()) {
        faults.addAll(solve(lambda, null).faults());
      }
      Result result = solve(body.main(), unit.method);
      faults.addAll(result.faults());
      return result.contract();
    } catch (TooLargeException e) {
      if (seeksFaults) {
        faults.add(unit.skipped(String.valueOf(e.getMessage())));
      }
      return null;
    }
  }

  /**
   * Most code is cheap to follow exactly. The rest is first followed roughly, and the full price is
   * paid only to tell whether a fault that this shows is real.
   */
  private Result solve(Routine routine, @Nullable Callee method) {
    int iterations = seeksFaults ? 3 : 1;
    int cheap = 2_000 + 8 * body.types().size();
    Result result =
        attemptIfAffordable(routine, method, new Effort(seeksFaults, true, iterations, cheap));
    if (result != null) {
      return result;
    }
    result =
        attempt(
            routine,
            method,
            new Effort(seeksFaults, false, iterations, seeksFaults ? FULL_BUDGET : 50_000));
    if (result.faults().isEmpty()) {
      return result;
    }
    result =
        attemptIfAffordable(
            routine, method, new Effort(true, true, iterations, Math.min(FULL_BUDGET, 30 * cheap)));
    return result != null
        ? result
        : attempt(routine, method, new Effort(true, true, 1, FULL_BUDGET));
  }

  private @Nullable Result attemptIfAffordable(
      Routine routine, @Nullable Callee method, Effort effort) {
    try {
      return attempt(routine, method, effort);
    } catch (TooLargeException tangled) {
      return null;
    }
  }

  private Result attempt(Routine routine, @Nullable Callee method, Effort effort) {
    State state = new State(contracts, effort);
    Ledger ledger = new Ledger(state);
    Summariser.Facts facts =
        new Summariser.Facts(
            new Recorder(state, relevance, ledger),
            ledger,
            new Tasks(state),
            new Failures(state),
            new FrameProtocol(state));
    state.add(facts.tasks());
    if (seeksFaults) {
      state.add(facts.ledger());
      state.add(new Loans(state, facts.ledger(), facts.tasks()));
      state.add(facts.failures());
      state.add(new Handles(state));
      state.add(facts.protocol());
      state.add(new Capacities(state));
      state.add(new Sharing(state));
    }
    if (method != null) {
      state.add(facts.recorder());
    }
    Solver.solve(state, body, routine);
    return new Result(
        state.faults(), method == null ? null : Summariser.summarise(state, facts, method));
  }
}
