package dev.tenure.checks.custody;

import dev.tenure.checks.census.Code;
import dev.tenure.checks.contract.Contract;
import dev.tenure.checks.flow.values.TooLargeException;
import dev.tenure.checks.ir.Body;
import dev.tenure.checks.ir.Lowering;
import dev.tenure.checks.ir.Routine;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Follows one method: reports its own breaches, tells the fields' slots, and sums it up. */
public final class Run {
  private Run() {}

  /**
   * Follows a body and its lambdas.
   *
   * @throws TooLargeException if that would take too long
   */
  public static Summary of(Program program, Code code) {
    Body body = Lowering.lower(program.catalog(), code.source, code.owner, code.tree, false);
    Lambdas lambdas = new Lambdas(program, code, body);
    Summary summary = follow(program, code, body, null, lambdas);
    for (Routine lambda : body.lambdas()) {
      lambdas.of(lambda);
    }
    return summary;
  }

  /** Follows a lambda of a body or, given none, the body itself. */
  static Summary follow(
      Program program, Code code, Body body, @Nullable Routine lambda, Lambdas lambdas) {
    boolean isLambda = lambda != null;
    Routine routine = lambda != null ? lambda : body.main();
    try {
      return follow(new State(program, code, isLambda, false), body, routine, lambdas);
    } catch (TooLargeException tooManyPaths) {
      program.reachedLimit(code);
      return follow(new State(program, code, isLambda, true), body, routine, lambdas);
    }
  }

  private static Summary follow(State state, Body body, Routine routine, Lambdas lambdas) {
    Tests tests = new Tests(state);
    Duties duties = new Duties(state, tests, lambdas);
    Heap heap = new Heap(state, duties);
    Drops drops = new Drops(state, tests);
    Paths paths = new Paths(state, body, tests, duties, heap, drops);
    List<State.Exit> exits = paths.follow(routine);
    Ending ending = new Ending(state, tests, duties, exits);
    ending.findLeaks();
    new FieldReleases(state, tests, ending.normal, paths.branches).tell(duties.fieldReleases);
    if (state.isRough) {
      return Summary.modelled(Unknown.CONTRACT);
    }
    try {
      Contract contract = new Summariser(state, tests, ending.normal).describe(exits);
      return new Summary(contract, drops.lost(ending.normal), true);
    } catch (TooLargeException tooMuchToTell) {
      state.program.reachedLimit(state.code);
      // The fields have heard all that they need, so a rough run would add nothing.
      return Summary.modelled(Unknown.CONTRACT);
    }
  }
}
