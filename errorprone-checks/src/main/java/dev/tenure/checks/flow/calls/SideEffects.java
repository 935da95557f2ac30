package dev.tenure.checks.flow.calls;

import dev.tenure.checks.contract.Callee;
import dev.tenure.checks.contract.Contract;
import dev.tenure.checks.contract.FieldFacts;
import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.contract.Verb;
import dev.tenure.checks.flow.State;
import dev.tenure.checks.flow.values.Cell;
import dev.tenure.checks.flow.values.Guards;
import dev.tenure.checks.flow.values.Obj;
import dev.tenure.checks.flow.values.Value;
import dev.tenure.checks.ir.Op;
import dev.tenure.checks.ir.Site;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What calls do to flags and numbers, which contracts leave out. A plain run only forgets those
 * that a callee writes. A thorough one also runs small callees in place, and remembers the answers
 * of the rest.
 */
public final class SideEffects {
  private static final int MAX_DEPTH = 3;
  private static final int MAX_RUNS = 256;
  private static final long RUNNING = Verb.setOf(Verb.CALLS, Verb.REPEATS, Verb.DEFERS, Verb.FORKS);
  private static final long WRITING = Verb.setOf(Verb.STORES, Verb.ADDS, Verb.CLEARS, Verb.COPIES);
  private static final long ENDING =
      Verb.setOf(Verb.FREES, Verb.RECLAIMS, Verb.CLOSES, Verb.POPS, Verb.ENDS, Verb.RETIRES);

  public final Answers answers;
  private final State state;
  private final Footprints footprints;

  /** Until some loan has ended, no flag can stand between it and a fault. */
  private boolean somethingEnded;

  private int depth;
  private int runs;

  public SideEffects(State state, Footprints footprints) {
    this.state = state;
    this.footprints = footprints;
    this.answers = new Answers(state);
  }

  /** Applies a contract, does what it leaves out, and gives the result of the call. */
  Value call(Calls calls, Invocation call, Contract contract) {
    if (state.effort.thorough()) {
      return thoroughly(calls, call, contract);
    }
    Value result = new Replay(state, calls, call, contract).run();
    if (somethingEnded && state.isExact() && hasTestedValue(call.receiver)) {
      Footprint footprint = footprints.of(call.callee);
      if (footprint != null) {
        forget(footprint, call, contract);
      }
    }
    somethingEnded |= contract.hasAny(ENDING);
    return result;
  }

  private static boolean hasTestedValue(@Nullable Value receiver) {
    Obj obj = receiver == null ? null : receiver.only();
    if (obj != null) {
      for (Cell cell : obj.cells()) {
        if (cell.field() != null && cell.field().type().has(Trait.VALUE)) {
          return true;
        }
      }
    }
    return false;
  }

  private Value thoroughly(Calls calls, Invocation call, Contract contract) {
    int started = state.tick();
    Footprint footprint = footprints.of(call.callee);
    Value result;
    if (state.isQuiet()) {
      result = Value.of(state.values.fresh(call.resultType));
    } else {
      state.heap.keepNumbers(footprint != null && !contract.hasAny(RUNNING));
      result = new Replay(state, calls, call, contract).run();
      state.heap.keepNumbers(false);
    }
    if (footprint == null) {
      return footprints.isQuery(call.callee)
          ? answers.asked(call, Set.of(), result, started)
          : answers.changedBy(call, result);
    }
    if (mayRunInPlace(footprint, contract)) {
      runs++;
      depth++;
      Value exact = calls.bodies.inline(footprint.body(), call);
      depth--;
      boolean trusted = call.resultType.has(Trait.VALUE) && !contract.hasAny(WRITING);
      return trusted || state.isQuiet() ? exact : result;
    }
    forget(footprint, call, contract);
    return Footprints.givesValue(call.callee) && footprint.isQuery()
        ? answers.asked(call, footprint.reads(), result, started)
        : answers.changedBy(call, result);
  }

  /** Whether a call will be run in place, and can throw only where its own body says so. */
  boolean showsItsThrows(Callee callee, Contract contract) {
    Footprint footprint =
        state.effort.thorough() && callee.thrown().size() == 1 && !callee.isOverridable()
            ? footprints.of(callee)
            : null;
    return footprint != null
        && mayRunInPlace(footprint, contract)
        && footprint.body().main().ops().stream()
            .noneMatch(op -> op instanceof Op.Call call && !call.callee().thrown().isEmpty());
  }

  private boolean mayRunInPlace(Footprint footprint, Contract contract) {
    return footprint.small()
        && !contract.touchesLender()
        && !contract.hasAny(RUNNING)
        && !contract.has(Verb.GAUGES)
        && !contract.has(Verb.PREDICTS)
        && state.here() != Guards.NEVER
        && depth < MAX_DEPTH
        && runs < MAX_RUNS;
  }

  private void forget(Footprint footprint, Invocation call, Contract contract) {
    for (FieldFacts field : footprint.writes().keySet()) {
      answers.written(field);
    }
    if (call.receiver != null) {
      forget(footprint, call.receiver, contract, call.site);
    }
    for (Value argument : call.arguments) {
      forget(footprint, argument, contract, call.site);
    }
  }

  private void forget(Footprint footprint, Value operand, Contract contract, Site site) {
    Obj holder = operand.only();
    if (holder == null) {
      return;
    }
    for (Cell cell : holder.cells()) {
      FieldFacts field = cell.field();
      Object written = footprint.writes().get(field);
      if (field == null
          || written == null
          || !field.type().has(Trait.VALUE)
          || (field.type().has(Trait.BOOLEAN) && contract.has(Verb.STORES))) {
        continue;
      }
      // A flag that the callee only ever raises is not lowered by it.
      boolean constant = !written.equals(Footprint.ANY_VALUE);
      Obj value =
          constant
              ? state.values.constant(written, field.type())
              : state.values.fresh(field.type());
      int paths = constant ? state.guards.and(state.here(), state.guards.fresh()) : state.here();
      state.heap.store(holder, field, Value.of(value), paths, site);
    }
  }
}
