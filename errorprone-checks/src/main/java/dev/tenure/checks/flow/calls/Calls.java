package dev.tenure.checks.flow.calls;

import dev.tenure.checks.contract.Callee;
import dev.tenure.checks.contract.Contract;
import dev.tenure.checks.contract.Effect;
import dev.tenure.checks.contract.Verb;
import dev.tenure.checks.flow.Analysis;
import dev.tenure.checks.flow.State;
import dev.tenure.checks.flow.values.Guards;
import dev.tenure.checks.flow.values.IndirectCall;
import dev.tenure.checks.flow.values.Limit;
import dev.tenure.checks.flow.values.Loop;
import dev.tenure.checks.flow.values.Obj;
import dev.tenure.checks.flow.values.ObjTable;
import dev.tenure.checks.flow.values.Task;
import dev.tenure.checks.flow.values.Value;
import dev.tenure.checks.ir.Body;
import dev.tenure.checks.ir.Op;
import dev.tenure.checks.ir.Routine;
import dev.tenure.checks.ir.Site;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Calls methods through their contracts, and lambdas by running them in place. */
public final class Calls {
  /** Lambdas are always followed this deep. */
  private static final int FREE_DEPTH = 6;

  /**
   * How many deeper runs one routine may make. Lambdas that each call the next twice need a limit.
   */
  private static final int MAX_DEEP_RUNS = 64;

  private static final long ENDING = Verb.setOf(Verb.POPS, Verb.FREES, Verb.ENDS);

  /** Runs instructions. */
  public interface Bodies {
    /** Runs a small method in place, for its flags and numbers alone, and gives its result. */
    Value inline(Body body, Invocation call);

    /** Runs a lambda in place, on the current paths, and gives its result. */
    Value call(Routine lambda, List<Value> captures, List<Value> arguments);
  }

  /** The code that a lambda or a method reference runs, and the values that it captured. */
  private record Closure(Op.Bind code, List<Value> captures) {}

  public final Throws exceptions;

  private final State state;
  final Bodies bodies;
  private final SideEffects sideEffects;
  public final Answers answers;
  private final ObjTable<Closure> closures = new ObjTable<>();

  /** For an element that a callback is given, the paths on which the callback has freed it. */
  private final ObjTable<Integer> freedElements = new ObjTable<>();

  private int depth;
  private int deepRuns;

  public Calls(State state, Bodies bodies, Throws exceptions, SideEffects sideEffects) {
    this.state = state;
    this.bodies = bodies;
    this.sideEffects = sideEffects;
    this.answers = sideEffects.answers;
    this.exceptions = exceptions;
  }

  /** Makes an object callable. */
  public void bind(Obj function, Op.Bind code, List<Value> captures) {
    closures.put(function, new Closure(code, captures));
    function.markNotable();
  }

  /** Whether the code that an object runs when it is called is in view. */
  public boolean isBound(Obj function) {
    return closures.get(function) != null;
  }

  /** Notes that an object that stands for every element of a container is freed. */
  void freeElement(Obj element, int guard) {
    Integer earlier = freedElements.get(element);
    freedElements.put(element, earlier == null ? guard : state.guards.or(earlier, guard));
  }

  /** Ends an iteration, given the time at which its body ended. */
  public void iterated(Loop loop, int ended) {
    if (state.effort.thorough()) {
      answers.expire(loop.started(), ended);
    }
    for (Analysis analysis : state.analyses()) {
      analysis.repeat(loop);
    }
    state.at.firstPass = false;
  }

  public Value call(Invocation call) {
    Value receiver = call.receiver;
    if (receiver != null && call.callee.isFunctional() && !state.isQuiet()) {
      if (hasClosure(receiver)) {
        exceptions.mayThrow(call.callee);
        return invoke(receiver, List.of(call.arguments), call.site, null);
      }
      Value result = replay(call);
      announceCall(receiver, result, List.of(call.arguments), state.at.here, call.site);
      return result;
    }
    return replay(call);
  }

  private Value replay(Invocation call) {
    Contract contract =
        call.isOnThis() ? state.contracts.onThis(call.callee) : state.contracts.of(call.callee);
    if (sideEffects.showsItsThrows(call.callee, contract)) {
      exceptions.mayFail();
      int before = state.at.here;
      Value result = sideEffects.call(this, call, contract);
      exceptions.hasThrown(call.callee, state.guards.minus(before, state.at.here));
      return result;
    }
    // Ending a loan is taken not to fail, or every catch would see it both ended and not.
    if (!contract.hasAny(ENDING)) {
      exceptions.mayThrow(call.callee);
    }
    return sideEffects.call(this, call, contract);
  }

  private boolean hasClosure(Value value) {
    for (Value.Alt alt : value.alts()) {
      if (isBound(alt.obj())) {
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
    int start = state.at.here;
    int end = Guards.NEVER;
    Value.Builder result = state.values.builder();
    for (Value.Alt alt : function.alts()) {
      state.at.here = state.guards.and(start, alt.guard());
      Closure closure = closures.get(alt.obj());
      if (closure == null || !mayGoDeeper()) {
        result.add(alt.guard(), opaque(Value.of(alt.obj()), arguments, site));
      } else if (state.at.here != Guards.NEVER) {
        IndirectCall outer = state.at.indirectCall;
        if (outer == null
            && (written == null || !written.tree().equals(closure.code().site().tree()))) {
          state.at.indirectCall = new IndirectCall(state.tick(), site);
        }
        depth++;
        result.add(alt.guard(), run(closure, arguments, site));
        depth--;
        state.at.indirectCall = outer;
      }
      end = state.guards.or(end, state.at.here);
    }
    state.at.here = end;
    return result.build();
  }

  private boolean mayGoDeeper() {
    return depth < FREE_DEPTH
        || state.guards.limits.allow(deepRuns++ < MAX_DEEP_RUNS, Limit.LAMBDAS);
  }

  private Value opaque(Value function, List<Value> arguments, Site site) {
    state.use(function, Analysis.Need.CONTENTS, state.at.here, site, false);
    for (Value argument : arguments) {
      state.use(argument, Analysis.Need.CONTENTS, state.at.here, site, false);
    }
    Value result = Value.of(state.values.unknown());
    announceCall(function, result, arguments, state.at.here, site);
    return result;
  }

  private Value run(Closure closure, List<Value> given, Site site) {
    Op.Bind code = closure.code();
    if (code.lambda() != null) {
      return bodies.call(code.lambda(), closure.captures(), given);
    }
    Callee method = Objects.requireNonNull(code.method());
    List<Value> arguments = new ArrayList<>(given);
    Value receiver = null;
    if (method.isConstructor()) {
      receiver = Value.of(state.values.construct(method.owner()));
    } else if (!closure.captures().isEmpty()) {
      receiver = closure.captures().get(0);
    } else if (!method.isStatic()) {
      receiver = arguments.isEmpty() ? Value.of(state.values.unknown()) : arguments.remove(0);
    }
    while (arguments.size() < method.parameters().size()) {
      arguments.add(Value.of(state.values.unknown()));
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
    int others = state.guards.minus(state.at.here, guard);
    state.at.here = guard;
    Value result = invoke(function, arguments, site, written);
    state.at.here = state.guards.or(state.at.here, others);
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
    Loop outer = state.at.loop;
    Task task = state.at.task;
    boolean firstPass = state.at.firstPass;
    boolean locked = state.at.locked;
    Loop loop = new Loop(outer, state.tick(), -1, 0, guard, site);
    state.at.loop = loop;
    if (parallel) {
      state.at.task = new Task(state.tick(), guard, state.runsLater(), true, false, site);
      state.at.locked = false;
    }
    int once = state.guards.and(guard, state.guards.fresh());
    List<Value> first = arguments.get();
    int mark = state.emptiness.mark();
    Value result = invokeOn(once, function, first, site, written);
    state.emptiness.drained(loop, mark, guard, state.guards.minus(guard, once));
    Obj element = first.size() == 1 ? first.get(0).only() : null;
    Integer freed = element == null ? null : freedElements.get(element);
    boolean freesEach =
        freed != null && state.guards.implies(state.guards.and(once, state.at.here), freed);
    if (resultKept) {
      for (Value.Alt alt : result.alts()) {
        state.heap.markStored(alt.obj());
      }
    }
    int others = state.guards.minus(state.at.here, once);
    state.at.here = state.guards.and(state.at.here, once);
    iterated(loop, state.tick());
    state.at.here = state.guards.or(state.at.here, others);
    if (hasClosure(function) && depth < 2) {
      int twice = state.guards.and(state.guards.and(once, state.at.here), state.guards.fresh());
      invokeOn(twice, function, arguments.get(), site, written);
    }
    state.at.loop = outer;
    state.at.task = task;
    state.at.firstPass = firstPass;
    state.at.locked = locked;
    return new Repetition(result, freesEach);
  }

  /**
   * Runs each task in a value as if on its own thread. One that runs later changes nothing here.
   */
  void spawn(int guard, Value tasks, boolean later, boolean serial, Site site, Site written) {
    for (Value.Alt alt : tasks.alts()) {
      int paths = state.guards.and(guard, alt.guard());
      if (isBound(alt.obj())) {
        spawn(
            paths, alt.obj(), new Task(state.tick(), paths, later, !later, serial, site), written);
      }
      for (Obj.Candidate candidate : alt.obj().candidates()) {
        int some = state.guards.and(paths, candidate.guard());
        if (isBound(candidate.obj())) {
          spawn(
              some,
              candidate.obj(),
              new Task(state.tick(), some, later, false, serial, site),
              written);
        }
      }
    }
  }

  private void spawn(int guard, Obj function, Task task, Site written) {
    Task outer = state.at.task;
    boolean locked = state.at.locked;
    state.at.task = task;
    state.at.locked = task.queued();
    if (task.later()) {
      // The task's paths branch off here and are never joined again.
      int branch = state.guards.and(guard, state.guards.fresh());
      int rest = state.guards.minus(state.at.here, branch);
      List<Throws.Raised> raised = exceptions.enter();
      state.at.here = branch;
      invoke(Value.of(function), List.of(), task.site(), written);
      exceptions.leave(raised);
      state.at.here = rest;
    } else {
      invokeOn(
          state.guards.and(guard, state.at.here),
          Value.of(function),
          List.of(),
          task.site(),
          written);
    }
    state.at.task = outer;
    state.at.locked = locked;
  }
}
