package dev.tenure.checks.summary;

import com.sun.source.tree.Tree;
import dev.tenure.checks.amounts.Amounts;
import dev.tenure.checks.contract.Callee;
import dev.tenure.checks.contract.Contract;
import dev.tenure.checks.contract.Contracts;
import dev.tenure.checks.flow.Fault;
import dev.tenure.checks.flow.State;
import dev.tenure.checks.flow.calls.Footprints;
import dev.tenure.checks.flow.control.Solver;
import dev.tenure.checks.flow.values.Effort;
import dev.tenure.checks.flow.values.Effort.Precision;
import dev.tenure.checks.flow.values.Limit;
import dev.tenure.checks.flow.values.TooLargeException;
import dev.tenure.checks.ir.Body;
import dev.tenure.checks.ir.Routine;
import dev.tenure.checks.loans.Ledger;
import dev.tenure.checks.loans.Leftovers;
import dev.tenure.checks.loans.Loans;
import dev.tenure.checks.loans.Tasks;
import dev.tenure.checks.protocol.Capacities;
import dev.tenure.checks.protocol.Confinement;
import dev.tenure.checks.protocol.FrameProtocol;
import dev.tenure.checks.protocol.Nesting;
import dev.tenure.checks.protocol.Sharing;
import dev.tenure.checks.validity.Failures;
import dev.tenure.checks.validity.Handles;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Solves one unit with all the analyses at once, as exactly as it needs and can afford. */
final class Run {
  /** The most steps that the guards of one routine may take. */
  private static final int FULL_BUDGET = 4_000_000;

  private static final int ITERATIONS = 3;

  private final Unit unit;
  private final Body body;
  private final Contracts contracts;
  private final Relevance relevance;
  private final Footprints footprints;
  private final Amounts amounts;
  private final boolean seeksFaults;

  private record Result(List<Fault> faults, @Nullable Contract contract) {}

  Run(
      Unit unit,
      Body body,
      Contracts contracts,
      Relevance relevance,
      Amounts amounts,
      Footprints footprints,
      boolean seeksFaults) {
    this.footprints = footprints;
    this.unit = unit;
    this.body = body;
    this.contracts = contracts;
    this.relevance = relevance;
    this.amounts = amounts;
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
      unit.limits.reach(Limit.SIZE);
      if (seeksFaults) {
        faults.add(unit.skipped(String.valueOf(e.getMessage())));
      }
      return null;
    }
  }

  /**
   * Looks again at a unit that has faults, and drops each that a thorough run rules out. Only such
   * a unit pays for that run, and where it costs too much the faults stand.
   *
   * <p>People seldom write a test that can go one way only: more likely its answer has changed in a
   * way that the run did not see. So a fault also stands if it lies behind such a test.
   *
   * @return its contract: the given one, unless that rests on paths that have been ruled out
   */
  @Nullable Contract confirm(@Nullable Contract contract) {
    List<Fault> suspects = unit.faults;
    Ways ways = new Ways();
    try {
      Result thorough = attemptAll(Precision.THOROUGH, ways);
      List<Fault> refuted = without(suspects, thorough.faults());
      if (refuted.isEmpty()) {
        return contract;
      }
      ways.close();
      List<Fault> onTheSameWays = attemptAll(Precision.EXACT, ways).faults();
      if (!ways.hasRefused()) {
        unit.faults = thorough.faults();
        return thorough.contract();
      }
      List<Fault> behindOneWayTests =
          without(attemptAll(Precision.EXACT, null).faults(), onTheSameWays);
      unit.faults = without(suspects, without(refuted, behindOneWayTests));
      return unit.faults.isEmpty() ? thorough.contract() : contract;
    } catch (TooLargeException tangled) {
      unit.limits.reach(Limit.CONFIRMATION);
      return contract;
    }
  }

  /** The faults that are at no place of the others. Two runs may word one fault differently. */
  private static List<Fault> without(List<Fault> faults, List<Fault> others) {
    Set<Tree> places = new HashSet<>();
    for (Fault other : others) {
      places.add(other.at().tree());
    }
    List<Fault> rest = new ArrayList<>();
    for (Fault fault : faults) {
      if (!places.contains(fault.at().tree())) {
        rest.add(fault);
      }
    }
    return rest;
  }

  private Result attemptAll(Precision precision, @Nullable Ways ways) {
    Effort effort = new Effort(true, precision, ITERATIONS, ampleBudget());
    List<Fault> faults = new ArrayList<>();
    for (Routine lambda : body.lambdas()) {
      faults.addAll(attempt(lambda, null, effort, ways).faults());
    }
    Result result = attempt(body.main(), unit.method, effort, ways);
    faults.addAll(result.faults());
    return new Result(faults, result.contract());
  }

  /**
   * Most code is cheap to follow exactly. The rest is first followed roughly, and the full price is
   * paid only to tell whether a fault that this shows is real.
   */
  private Result solve(Routine routine, @Nullable Callee method) {
    int iterations = seeksFaults ? ITERATIONS : 1;
    Effort cheap = new Effort(seeksFaults, Precision.EXACT, iterations, cheapBudget());
    Result result = attemptIfAffordable(routine, method, cheap);
    if (result != null) {
      return result;
    }
    unit.limits.reach(Limit.CONDITIONS);
    int budget = seeksFaults ? FULL_BUDGET : 50_000;
    result = attempt(routine, method, new Effort(seeksFaults, Precision.ROUGH, iterations, budget));
    if (result.faults().isEmpty()) {
      return result;
    }
    Effort ample = new Effort(true, Precision.EXACT, iterations, ampleBudget());
    result = attemptIfAffordable(routine, method, ample);
    return result != null
        ? result
        : attempt(routine, method, new Effort(true, Precision.EXACT, 1, FULL_BUDGET));
  }

  private int cheapBudget() {
    return 2_000 + 8 * body.types().size();
  }

  private int ampleBudget() {
    return Math.min(FULL_BUDGET, 30 * cheapBudget());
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
    return attempt(routine, method, effort, null);
  }

  private Result attempt(
      Routine routine, @Nullable Callee method, Effort effort, @Nullable Ways ways) {
    State state = new State(contracts, effort);
    Ledger ledger = new Ledger(state);
    Summariser.Facts facts =
        new Summariser.Facts(
            new Recorder(state, relevance, ledger),
            ledger,
            new Tasks(state),
            new Failures(state),
            new FrameProtocol(state),
            new Capacities(state, amounts));
    state.add(facts.tasks());
    if (seeksFaults) {
      state.add(facts.ledger());
      state.add(new Loans(state, facts.ledger(), facts.tasks()));
      state.add(new Leftovers(state));
      state.add(facts.failures());
      state.add(new Handles(state));
      state.add(facts.protocol());
      state.add(facts.capacities());
      state.add(new Nesting(state));
      Sharing sharing = new Sharing(state);
      state.add(sharing);
      state.add(new Confinement(state, facts.tasks(), sharing));
    }
    if (method != null) {
      state.add(facts.recorder());
    }
    if (ways != null) {
      state.add(ways.watch(state));
    }
    if (unit.dump != null) {
      state.add(unit.dump.watch(state, ledger));
    }
    Solver.solve(state, body, routine, footprints);
    Contract contract =
        method == null ? null : Summariser.summarise(state, facts, method, footprints);
    unit.limits.addAll(state.guards.limits);
    return new Result(state.faults(), contract);
  }
}
