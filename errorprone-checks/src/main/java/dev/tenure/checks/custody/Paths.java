package dev.tenure.checks.custody;

import dev.tenure.checks.contract.Term;
import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.contract.TypeFacts;
import dev.tenure.checks.flow.values.Guards;
import dev.tenure.checks.flow.values.TooLargeException;
import dev.tenure.checks.ir.Body;
import dev.tenure.checks.ir.Op;
import dev.tenure.checks.ir.Operand;
import dev.tenure.checks.ir.Routine;
import dev.tenure.checks.ir.Site;
import dev.tenure.checks.javac.TypeInfo;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Follows the jumps, loops and try statements of a routine, for all its paths at once. */
final class Paths {
  private static final int MAX_STEPS = 200_000;

  /** Deeper nests of loops are run once, and the others twice. */
  private static final int MAX_NESTING = 3;

  private static final int RETURN = -2;
  private static final int THROW = -3;

  /** The tests that the routine makes outside loops, each as the paths on which it holds. */
  final List<Integer> branches = new ArrayList<>();

  private final State state;
  private final Guards guards;
  private final Body body;
  private final Tests tests;
  private final Duties duties;
  private final Heap heap;
  private final Instructions instructions;
  private Map<Integer, Integer> jumps = new LinkedHashMap<>();
  private List<State.Exit> exits = new ArrayList<>();
  private int steps;

  Paths(State state, Body body, Tests tests, Duties duties, Heap heap, Drops drops) {
    this.state = state;
    this.guards = state.guards;
    this.body = body;
    this.tests = tests;
    this.duties = duties;
    this.heap = heap;
    Calls calls = new Calls(state, tests, duties, heap, drops, this);
    this.instructions = new Instructions(state, body, tests, heap, drops, calls);
  }

  /** Runs a routine from its start, and gives its ways out. */
  List<State.Exit> follow(Routine routine) {
    instructions.define(Body.THIS, Value.of(state.self));
    List<Integer> inputs = new ArrayList<>(routine.parameters());
    inputs.addAll(routine.captures());
    for (int i = 0; i < inputs.size(); i++) {
      int register = inputs.get(i);
      instructions.define(
          register, Value.of(state.root(body.types().get(register), Term.argument(i))));
    }
    run(routine.ops());
    Site end = new Site(body.site().source(), body.site().tree(), true, "");
    leave(RETURN, null, end);
    // A finally block may have cut some of the paths short.
    int returning = jumps.getOrDefault(RETURN, Guards.NEVER);
    int throwing = jumps.getOrDefault(THROW, Guards.NEVER);
    List<State.Exit> taken = new ArrayList<>();
    for (State.Exit exit : exits) {
      int paths = guards.and(exit.guard(), exit.thrown() ? throwing : returning);
      if (paths != Guards.NEVER) {
        taken.add(new State.Exit(paths, exit.value(), exit.site(), exit.thrown()));
      }
    }
    return taken;
  }

  /** Runs a lambda in place, on the current paths, and gives its result. */
  Value inline(Routine lambda, List<Value> captures, List<Value> arguments) {
    Map<Integer, Integer> outerJumps = jumps;
    List<State.Exit> outerExits = exits;
    jumps = new LinkedHashMap<>();
    exits = new ArrayList<>();
    List<Value> saved = new ArrayList<>();
    for (int i = 0; i < captures.size(); i++) {
      saved.add(instructions.read(lambda.captures().get(i)));
      instructions.define(lambda.captures().get(i), captures.get(i));
    }
    for (int i = 0; i < lambda.parameters().size(); i++) {
      Value unknown = Value.of(state.unknown(state.anyType()));
      instructions.define(
          lambda.parameters().get(i), i < arguments.size() ? arguments.get(i) : unknown);
    }
    run(lambda.ops());
    arrive(RETURN);
    List<Value.Alt> results = new ArrayList<>();
    for (State.Exit exit : exits) {
      if (exit.value() != null && !exit.thrown()) {
        results.addAll(state.on(exit.value(), exit.guard()));
      }
    }
    for (int i = 0; i < saved.size(); i++) {
      instructions.define(lambda.captures().get(i), saved.get(i));
    }
    jumps = outerJumps;
    exits = outerExits;
    return heap.join(results, state.anyType());
  }

  private void run(List<Op> ops) {
    steps += ops.size();
    if (steps > MAX_STEPS) {
      throw new TooLargeException("it takes more than " + MAX_STEPS + " steps");
    }
    for (Op op : ops) {
      if (op instanceof Op.Label label) {
        arrive(label.label());
      } else if (state.here != Guards.NEVER) {
        step(op);
      }
    }
  }

  private void step(Op op) {
    if (op instanceof Op.Jump jump) {
      int taken = Guards.ALWAYS;
      if (jump.condition() != Op.NONE && !state.isRough) {
        int truth = tests.isTrue(instructions.read(jump.condition()));
        taken = jump.when() ? truth : guards.not(truth);
        if (state.loop == null) {
          branches.add(truth);
        }
      }
      boolean isTest = jump.condition() != Op.NONE;
      depart(jump.label(), state.isRough ? state.here : guards.and(state.here, taken));
      state.here = isTest ? state.unless(state.here, taken) : Guards.NEVER;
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

  private void exit(Op.Exit exit) {
    Operand operand = exit.value();
    Value value = operand == null ? null : instructions.read(operand.register());
    if (exit.thrown()) {
      // An Error ends the process. A switch that finds no case throws with no value.
      if (operand == null || isError(body.types().get(operand.register()))) {
        state.exceptional = guards.or(state.exceptional, state.here);
      }
    }
    if (value != null && operand != null) {
      for (Value.Alt alt : state.on(value, state.here)) {
        if (exit.thrown()) {
          duties.giveUp(alt.thing(), alt.guard());
        } else if (alt.thing().type.has(Trait.MEMORY) && alt.thing().path == null) {
          duties.use(alt.thing(), alt.guard(), operand.site(), false);
        }
      }
    }
    leave(exit.thrown() ? THROW : RETURN, value, exit.site());
  }

  private static boolean isError(TypeFacts type) {
    return type instanceof TypeInfo thrown && thrown.isSubtypeOf("java.lang.Error");
  }

  private void leave(int label, @Nullable Value value, Site site) {
    exits.add(new State.Exit(state.here, value, site, label == THROW));
    depart(label, state.here);
    state.here = Guards.NEVER;
  }

  private void depart(int label, int paths) {
    if (paths != Guards.NEVER) {
      jumps.merge(label, paths, guards::or);
    }
  }

  private void arrive(int label) {
    Integer paths = jumps.remove(label);
    if (paths != null) {
      state.here = guards.or(state.here, paths);
    }
  }

  private void loop(Op.Loop op) {
    State.Loop outer = state.loop;
    state.loop = new State.Loop(outer, state.tick(), state.here);
    Op last = op.head().isEmpty() ? null : op.head().get(op.head().size() - 1);
    run(op.head());
    int iterations = op.nesting() > MAX_NESTING || op.count() == 1 ? 1 : 2;
    for (int i = 0; i < iterations && state.here != Guards.NEVER; i++) {
      run(op.body());
      tests.forgetAll();
      run(op.head());
    }
    // The paths that would go round again end the loop some time, if its condition can.
    if (last instanceof Op.Jump end && !instructions.isAlwaysTrue(end.condition())) {
      depart(end.label(), state.here);
    }
    state.here = Guards.NEVER;
    state.loop = outer;
  }

  /** A handler starts from the state before the statement, or from a throw in its body. */
  private void attempt(Op.Try statement) {
    Map<Integer, Integer> outerJumps = jumps;
    jumps = new LinkedHashMap<>();
    int raised = Guards.NEVER;
    if (!statement.handlers().isEmpty()) {
      raised = state.where(state.here, guards.fresh());
      state.here = state.unless(state.here, raised);
    }
    run(statement.body());
    int normal = state.here;
    if (!statement.handlers().isEmpty()) {
      raised = guards.or(raised, Objects.requireNonNullElse(jumps.remove(THROW), Guards.NEVER));
      state.exceptional = guards.or(state.exceptional, raised);
    }
    for (Op.Handler handler : statement.handlers()) {
      state.here = state.where(raised, guards.fresh());
      raised = state.unless(raised, state.here);
      instructions.define(handler.register(), Value.of(state.unknown(state.anyType())));
      run(handler.body());
      normal = guards.or(normal, state.here);
    }
    Map<Integer, Integer> leaving = jumps;
    jumps = outerJumps;
    state.here = normal;
    for (int paths : leaving.values()) {
      state.here = guards.or(state.here, paths);
    }
    run(statement.cleanup());
    int completed = state.here;
    leaving.forEach((label, paths) -> depart(label, guards.and(paths, completed)));
    state.here = guards.and(normal, completed);
  }
}
