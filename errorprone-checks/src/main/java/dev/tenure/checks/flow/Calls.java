package dev.tenure.checks.flow;

import dev.tenure.checks.contract.Callee;
import dev.tenure.checks.contract.Contract;
import dev.tenure.checks.contract.Effect;
import dev.tenure.checks.contract.TypeFacts;
import dev.tenure.checks.contract.Verb;
import dev.tenure.checks.ir.Op;
import dev.tenure.checks.ir.Site;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Calls methods through their contracts, and lambdas by running them in place. */
final class Calls {
  private static final int MAX_DEPTH = 6;
  private static final long ENDING = Verb.setOf(Verb.POPS, Verb.FREES, Verb.ENDS);

  final Throws exceptions;

  private final State state;
  private final Solver solver;
  private int depth;

  Calls(State state, Solver solver, Throws exceptions) {
    this.state = state;
    this.solver = solver;
    this.exceptions = exceptions;
  }

  Obj construct(TypeFacts type) {
    Obj obj = state.fresh(type);
    obj.constructed = true;
    Heap.exists(obj);
    return obj;
  }

  Value call(Invocation call) {
    Value receiver = call.receiver;
    if (receiver != null && call.callee.isFunctional()) {
      if (hasClosure(receiver)) {
        exceptions.mayThrow(call.callee);
        return invoke(receiver, List.of(call.arguments), call.site, null);
      }
      Value result = replay(call);
      announceCall(receiver, result, List.of(call.arguments), state.here, call.site);
      return result;
    }
    return replay(call);
  }

  private Value replay(Invocation call) {
    Contract contract = state.contracts.of(call.callee);
    // Ending a loan is taken not to fail, or every catch would see it both ended and not.
    if (!contract.hasAny(ENDING)) {
      exceptions.mayThrow(call.callee);
    }
    int started = state.tick();
    Value result = new Replay(state, this, call, contract).run();
    return state.effort.thorough() ? state.answers().of(call, result, started) : result;
  }

  private static boolean hasClosure(Value value) {
    for (Value.Alt alt : value.alts()) {
      if (alt.obj().closure != null) {
        return true;
      }
    }
    return false;
  }

  private void announceCall(
      Value function, Value result, List<Value> arguments, int guard, Site site) {
    List<Value> values = new ArrayList<>(List.of(function, result));
    values.addAll(arguments);
    state.announce(new Analysis.Event(Effect.of(Verb.CALLS), values, guard, site, site));
  }

  /**
   * Calls whatever a value is, on the current paths.
   *
   * @param written the argument that the function was passed as, if any
   */
  Value invoke(Value function, List<Value> arguments, Site site, @Nullable Site written) {
    int start = state.here;
    int end = Guards.NEVER;
    Value.Builder result = new Value.Builder(state);
    for (Value.Alt alt : function.alts()) {
      state.here = state.guards.and(start, alt.guard());
      Obj.Closure closure = alt.obj().closure;
      if (closure == null || depth >= MAX_DEPTH) {
        result.add(alt.guard(), opaque(Value.of(alt.obj()), arguments, site));
      } else if (state.here != Guards.NEVER) {
        State.IndirectCall outer = state.indirectCall;
        if (outer == null
            && (written == null || !written.tree().equals(closure.code().site().tree()))) {
          state.indirectCall = new State.IndirectCall(state.tick(), site);
        }
        depth++;
        result.add(alt.guard(), run(closure, arguments, site));
        depth--;
        state.indirectCall = outer;
      }
      end = state.guards.or(end, state.here);
    }
    state.here = end;
    return result.build();
  }

  private Value opaque(Value function, List<Value> arguments, Site site) {
    state.use(function, Analysis.Need.CONTENTS, state.here, site, false);
    for (Value argument : arguments) {
      state.use(argument, Analysis.Need.CONTENTS, state.here, site, false);
    }
    Value result = Value.of(state.unknown());
    announceCall(function, result, arguments, state.here, site);
    return result;
  }

  private Value run(Obj.Closure closure, List<Value> given, Site site) {
    Op.Bind code = closure.code();
    if (code.lambda() != null) {
      return solver.call(code.lambda(), closure.captures(), given);
    }
    Callee method = Objects.requireNonNull(code.method());
    List<Value> arguments = new ArrayList<>(given);
    Value receiver = null;
    if (method.isConstructor()) {
      receiver = Value.of(construct(method.owner()));
    } else if (!closure.captures().isEmpty()) {
      receiver = closure.captures().get(0);
    } else if (!method.isStatic()) {
      receiver = arguments.isEmpty() ? Value.of(state.unknown()) : arguments.remove(0);
    }
    while (arguments.size() < method.parameters().size()) {
      arguments.add(Value.of(state.unknown()));
    }
    Site[] sites = new Site[arguments.size()];
    Arrays.fill(sites, site);
    Invocation call =
        new Invocation(
            method, receiver, site, arguments.toArray(new Value[0]), sites, method.result(), site);
    return code.receiver() == code.target() ? replay(call) : call(call);
  }

  /** Runs a callback on some paths only, and gives its result. */
  Value invokeOn(
      int guard, Value function, List<Value> arguments, Site site, @Nullable Site written) {
    int others = state.guards.minus(state.here, guard);
    state.here = guard;
    Value result = invoke(function, arguments, site, written);
    state.here = state.guards.or(state.here, others);
    return result;
  }

  /** What a repeated callback gave, and whether it frees its only argument on every path. */
  record Repetition(Value result, boolean freesEach) {}

  /** Runs a callback never, once or twice, on elements that are read afresh each time. */
  Repetition repeat(
      int guard,
      Value function,
      Supplier<List<Value>> arguments,
      Site site,
      Site written,
      boolean parallel,
      boolean resultKept) {
    State.Loop outer = state.loop;
    State.Task task = state.task;
    boolean firstPass = state.firstPass;
    boolean locked = state.locked;
    State.Loop loop = new State.Loop(outer, state.tick(), -1, 0, site);
    state.loop = loop;
    if (parallel) {
      state.task = new State.Task(state.tick(), guard, state.runsLater(), true, site);
      state.locked = false;
    }
    int once = state.guards.and(guard, state.guards.fresh());
    List<Value> first = arguments.get();
    int mark = state.emptiness.mark();
    Value result = invokeOn(once, function, first, site, written);
    state.emptiness.drained(loop, mark, guard, state.guards.minus(guard, once));
    Obj element = first.size() == 1 ? first.get(0).only() : null;
    boolean freesEach =
        element != null
            && element.freed != Guards.NEVER
            && state.guards.implies(state.guards.and(once, state.here), element.freed);
    for (Value.Alt alt : result.alts()) {
      alt.obj().stored |= resultKept;
    }
    solver.repeat(loop, state.tick());
    if (hasClosure(function) && depth < 2) {
      int twice = state.guards.and(state.guards.and(once, state.here), state.guards.fresh());
      invokeOn(twice, function, arguments.get(), site, written);
    }
    state.loop = outer;
    state.task = task;
    state.firstPass = firstPass;
    state.locked = locked;
    return new Repetition(result, freesEach);
  }

  /**
   * Runs each task in a value as if on its own thread. One that runs later changes nothing here.
   */
  void spawn(int guard, Value tasks, boolean later, boolean serial, Site site, Site written) {
    for (Value.Alt alt : tasks.alts()) {
      int paths = state.guards.and(guard, alt.guard());
      if (alt.obj().closure != null) {
        spawn(
            paths,
            alt.obj(),
            new State.Task(state.tick(), paths, later, !later, site),
            serial,
            written);
      }
      for (Obj.Candidate candidate : alt.obj().candidates) {
        int some = state.guards.and(paths, candidate.guard());
        if (candidate.obj().closure != null) {
          spawn(
              some,
              candidate.obj(),
              new State.Task(state.tick(), some, later, false, site),
              serial,
              written);
        }
      }
    }
  }

  private void spawn(int guard, Obj function, State.Task task, boolean serial, Site written) {
    State.Task outer = state.task;
    boolean locked = state.locked;
    state.task = task;
    state.locked = serial;
    if (task.later()) {
      // The task's paths branch off here and are never joined again.
      int branch = state.guards.and(guard, state.guards.fresh());
      int rest = state.guards.minus(state.here, branch);
      List<Throws.Raised> raised = exceptions.enter();
      state.here = branch;
      invoke(Value.of(function), List.of(), task.site(), written);
      exceptions.leave(raised);
      state.here = rest;
    } else {
      invokeOn(
          state.guards.and(guard, state.here), Value.of(function), List.of(), task.site(), written);
    }
    state.task = outer;
    state.locked = locked;
  }
}
