package dev.tenure.checks.flow.control;

import dev.tenure.checks.contract.Condition;
import dev.tenure.checks.contract.Term;
import dev.tenure.checks.flow.Analysis;
import dev.tenure.checks.flow.State;
import dev.tenure.checks.flow.calls.Calls;
import dev.tenure.checks.flow.calls.Footprints;
import dev.tenure.checks.flow.calls.Invocation;
import dev.tenure.checks.flow.calls.SideEffects;
import dev.tenure.checks.flow.calls.Throws;
import dev.tenure.checks.flow.values.Guards;
import dev.tenure.checks.flow.values.Limit;
import dev.tenure.checks.flow.values.Loop;
import dev.tenure.checks.flow.values.Obj;
import dev.tenure.checks.flow.values.TooLargeException;
import dev.tenure.checks.flow.values.Value;
import dev.tenure.checks.ir.Body;
import dev.tenure.checks.ir.Op;
import dev.tenure.checks.ir.Operand;
import dev.tenure.checks.ir.Routine;
import dev.tenure.checks.ir.Site;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Follows all paths through a routine at once. An instruction runs once for all the paths that
 * reach it, and a loop's body a few times, so the work is linear in the length of the code. What
 * only a later iteration would show is missed; nothing is assumed that no path does.
 */
public final class Solver implements Calls.Bodies {
  static final int MAX_STEPS = 2_000_000;

  /** The label that {@code return} jumps to. */
  private static final int RETURN = -2;

  private final State state;
  private final Guards guards;
  private final Registers registers;
  private final Throws exceptions;
  private final SideEffects sideEffects;
  private final Calls calls;
  private final Instructions instructions;

  private Map<Integer, Integer> jumps = new HashMap<>();
  private List<Analysis.Exit> returns = new ArrayList<>();
  private int unfinished = Guards.NEVER;
  private int endless = Guards.NEVER;
  private int steps;

  private Solver(State state, Body body, SideEffects sideEffects) {
    this.sideEffects = sideEffects;
    this.state = state;
    this.guards = state.guards;
    this.registers = new Registers(state, body);
    this.exceptions = new Throws(state);
    this.calls = new Calls(state, this, exceptions, sideEffects);
    this.instructions = new Instructions(state, registers, calls);
  }

  /**
   * Runs one routine of a body past the state's analyses.
   *
   * @throws TooLargeException if that would take too long
   */
  public static void solve(State state, Body body, Routine routine, Footprints footprints) {
    Solver solver = new Solver(state, body, new SideEffects(state, footprints));
    solver.registers.enter(Body.THIS, Term.THIS);
    for (int i = 0; i < routine.parameters().size(); i++) {
      solver.registers.enter(routine.parameters().get(i), Term.argument(i));
    }
    for (int captured : routine.captures()) {
      solver.registers.enter(captured, null);
    }
    solver.run(routine.ops());
    solver.finish(body);
  }

  private void finish(Body body) {
    if (state.at.here != Guards.NEVER) {
      Site end = new Site(body.site().source(), body.site().tree(), true, "");
      returns.add(new Analysis.Exit(state.at.here, null, end, false));
    }
    arrive(RETURN);
    for (Throws.Raised raised : exceptions.pending()) {
      Analysis.Exit exit = raised.exit();
      if (exit != null) {
        returns.add(new Analysis.Exit(raised.guard(), exit.value(), exit.site(), true));
      }
    }
    Analysis.Outcome outcome =
        new Analysis.Outcome(returns, state.at.here, unfinished, guards.or(state.at.here, endless));
    for (Analysis analysis : state.analyses()) {
      analysis.finish(outcome);
    }
  }

  @Override
  public Value call(Routine lambda, List<Value> captures, List<Value> arguments) {
    Map<Integer, Integer> outerJumps = jumps;
    List<Analysis.Exit> outerReturns = returns;
    jumps = new HashMap<>();
    returns = new ArrayList<>();
    @Nullable Value[] saved = new Value[captures.size()];
    for (int i = 0; i < saved.length; i++) {
      saved[i] = registers.swap(lambda.captures().get(i), captures.get(i));
    }
    for (int i = 0; i < lambda.parameters().size(); i++) {
      Value argument = i < arguments.size() ? arguments.get(i) : Value.of(state.values.unknown());
      registers.define(lambda.parameters().get(i), argument);
    }
    run(lambda.ops());
    arrive(RETURN);
    Value.Builder result = state.values.builder();
    for (Analysis.Exit exit : returns) {
      if (exit.value() != null) {
        result.add(exit.guard(), exit.value());
      }
    }
    for (int i = 0; i < saved.length; i++) {
      registers.swap(lambda.captures().get(i), saved[i]);
    }
    jumps = outerJumps;
    returns = outerReturns;
    return result.build();
  }

  @Override
  public Value inline(Body body, Invocation call) {
    boolean quiet = state.isQuiet();
    state.setQuiet(true);
    Solver callee = new Solver(state, body, sideEffects);
    if (call.receiver != null) {
      callee.registers.define(Body.THIS, call.receiver);
    }
    Value result = callee.call(body.main(), List.of(), List.of(call.arguments));
    state.setQuiet(quiet);
    return result;
  }

  private void run(List<Op> ops) {
    steps += ops.size();
    if (steps > MAX_STEPS) {
      throw new TooLargeException("it takes more than " + MAX_STEPS + " steps");
    }
    for (int i = 0; i < ops.size(); i++) {
      Op op = ops.get(i);
      if (op instanceof Op.Label label) {
        arrive(label.label());
      } else if (state.at.here != Guards.NEVER) {
        step(op);
      }
    }
  }

  private void step(Op op) {
    if (op instanceof Op.Jump jump) {
      int taken = Guards.ALWAYS;
      if (jump.condition() == Body.UNKNOWN) {
        taken = guards.fresh();
      } else if (jump.condition() != Op.NONE) {
        int truth = state.predicates.ask(Condition.Question.TRUE, registers.read(jump.condition()));
        truth = state.effort.exact() || guards.isSimple(truth) ? truth : guards.fresh();
        taken = jump.when() ? truth : guards.not(truth);
      }
      int leaving = guards.and(state.at.here, taken);
      state.at.here = guards.minus(state.at.here, taken);
      for (int i = 0; i < state.jumpWatchers().size(); i++) {
        Analysis.OfJumps watcher = state.jumpWatchers().get(i);

        if (leaving != Guards.NEVER && !watcher.jump(jump, true)) {
          leaving = Guards.NEVER;
        }
        if (state.at.here != Guards.NEVER && !watcher.jump(jump, false)) {
          state.at.here = Guards.NEVER;
        }
      }
      depart(jump.label(), leaving);
    } else if (op instanceof Op.Exit exit) {
      exit(exit);
    } else if (op instanceof Op.Loop loop) {
      loop(loop);
    } else if (op instanceof Op.Try statement) {
      attempt(statement);
    } else {
      instructions.run(op);
    }
  }

  private void depart(int label, int paths) {
    if (paths != Guards.NEVER) {
      jumps.put(label, guards.or(jumps.getOrDefault(label, Guards.NEVER), paths));
    }
  }

  private void arrive(int label) {
    Integer paths = jumps.remove(label);
    if (paths != null) {
      state.at.here = guards.or(state.at.here, paths);
    }
  }

  private void exit(Op.Exit op) {
    Operand operand = op.value();
    Value value = operand == null ? null : registers.read(operand.register());
    Site site = operand == null ? op.site() : operand.site();
    Analysis.Exit exit = new Analysis.Exit(state.at.here, value, site, op.thrown());
    if (!op.thrown()) {
      returns.add(exit);
      depart(RETURN, state.at.here);
    } else if (operand != null) {
      exceptions.raise(new Throws.Raised(state.at.here, registers.type(operand.register()), exit));
    }
    state.at.here = Guards.NEVER;
  }

  private void loop(Op.Loop op) {
    Loop outer = state.at.loop;
    int outerIteration = state.at.iteration;
    boolean firstPass = state.at.firstPass;
    int entering = state.at.here;
    Loop loop = new Loop(outer, state.tick(), op.count(), op.firstRegister(), entering, op.site());
    state.at.loop = loop;
    int iterations = iterations(op, outer);
    int mark = state.emptiness.mark();
    run(op.head());
    int skipped = guards.minus(entering, state.at.here);
    for (int i = 0; i < iterations && state.at.here != Guards.NEVER; i++) {
      state.at.iteration = i;
      int began = state.tick();
      run(op.body());
      if (i == 0) {
        state.emptiness.drained(loop, mark, entering, skipped);
      }
      int ended = state.tick();
      state.heap.beginRetest(loop.started(), began);
      run(op.head());
      state.heap.endRetest();
      calls.iterated(loop, ended);
    }
    unfinished = guards.or(unfinished, state.at.here);
    if (state.at.here != Guards.NEVER) {
      guards.limits.reach(Limit.ITERATIONS);
    }
    if (!someHaveLeft(entering)) {
      endless = guards.or(endless, state.at.here);
    }
    state.at.here = Guards.NEVER;
    state.at.loop = outer;
    state.at.iteration = outerIteration;
    state.at.firstPass = firstPass;
  }

  private boolean someHaveLeft(int paths) {
    for (int jumped : jumps.values()) {
      if (guards.meet(paths, jumped)) {
        return true;
      }
    }
    return false;
  }

  /** Fewer for deep nests, whose work multiplies. */
  private int iterations(Op.Loop op, @Nullable Loop outer) {
    int affordable = op.nesting() <= 2 ? Arithmetic.ITERATIONS : op.nesting() <= 6 ? 2 : 1;
    return isFollowedToItsEnd(op, outer)
        ? Arithmetic.ITERATIONS
        : Math.min(affordable, state.effort.iterations());
  }

  /** A short counted loop has an exact counter, so it needs all its iterations to end. */
  private boolean isFollowedToItsEnd(Op.Loop op, @Nullable Loop outer) {
    return state.effort.exact()
        && outer == null
        && op.count() >= 0
        && op.count() <= Arithmetic.ITERATIONS;
  }

  private void attempt(Op.Try statement) {
    Map<Integer, Integer> outerJumps = jumps;
    jumps = new LinkedHashMap<>();
    List<Throws.Raised> outerRaised = exceptions.enter();
    exceptions.watch(statement, 1);
    if (statement.callsNothing()) {
      // Its handlers are there for a cast, an index or a division.
      exceptions.mayFail();
    }
    run(statement.body());
    exceptions.watch(statement, -1);
    handle(statement.handlers());
    List<Throws.Raised> raised = exceptions.leave(outerRaised);
    Map<Integer, Integer> leaving = jumps;
    jumps = outerJumps;

    // The cleanup runs once for every way out; the guards then send each path on its own way.
    int normal = state.at.here;
    int completed = Guards.ALWAYS;
    if (!statement.cleanup().isEmpty()) {
      for (int paths : leaving.values()) {
        state.at.here = guards.or(state.at.here, paths);
      }
      for (Throws.Raised exception : raised) {
        state.at.here = guards.or(state.at.here, exception.guard());
      }
      run(statement.cleanup());
      completed = state.at.here;
    }
    for (Map.Entry<Integer, Integer> jump : leaving.entrySet()) {
      depart(jump.getKey(), guards.and(jump.getValue(), completed));
    }
    for (Throws.Raised exception : raised) {
      exceptions.raise(
          new Throws.Raised(
              guards.and(exception.guard(), completed), exception.type(), exception.exit()));
    }
    state.at.here = guards.and(normal, completed);
  }

  private void handle(List<Op.Handler> handlers) {
    int[] caught = new int[handlers.size()];
    for (int i = 0; i < caught.length; i++) {
      caught[i] = exceptions.catchWith(handlers.get(i));
    }
    int normal = state.at.here;
    for (int i = 0; i < caught.length; i++) {
      Op.Handler handler = handlers.get(i);
      state.at.here = caught[i];
      Obj exception = state.values.unknown();
      state.predicates.exists(exception);
      registers.define(handler.register(), Value.of(exception));
      run(handler.body());
      normal = guards.or(normal, state.at.here);
    }
    state.at.here = normal;
  }
}
