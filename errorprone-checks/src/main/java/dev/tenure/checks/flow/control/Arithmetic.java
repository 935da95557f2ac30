package dev.tenure.checks.flow.control;

import dev.tenure.checks.contract.Condition;
import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.contract.TypeFacts;
import dev.tenure.checks.flow.State;
import dev.tenure.checks.flow.conditions.Predicates;
import dev.tenure.checks.flow.values.Guards;
import dev.tenure.checks.flow.values.Loop;
import dev.tenure.checks.flow.values.Obj;
import dev.tenure.checks.flow.values.Value;
import dev.tenure.checks.ir.Op;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Evaluates operators: enough to fold constants, repeat a value and follow an address. */
final class Arithmetic {
  /** A loop that runs no more often than this is followed to its end, with exact counters. */
  static final int ITERATIONS = 3;

  private final State state;
  private final Map<List<Object>, Obj> results = new HashMap<>();

  Arithmetic(State state) {
    this.state = state;
  }

  Value compute(Op.Compute op, Value left, Value right, TypeFacts type) {
    Guards guards = state.guards;
    Predicates predicates = state.predicates;
    if (op.operator() == Op.Operator.EQUAL || op.operator() == Op.Operator.LESS) {
      return state.predicates.bool(
          predicates.compare(left, right, op.operator() == Op.Operator.LESS));
    }
    if (!type.has(Trait.BOOLEAN)) {
      Value sum = state.effort.thorough() ? sum(op, left, right, type) : null;
      return sum != null ? sum : Value.of(number(op, left, right, type));
    }
    int a = predicates.ask(Condition.Question.TRUE, left);
    int b = predicates.ask(Condition.Question.TRUE, right);
    return state.predicates.bool(
        switch (op.operator()) {
          case NOT -> guards.not(a);
          case AND -> guards.and(a, b);
          case OR -> guards.or(a, b);
          case XOR -> guards.choose(a, guards.not(b), b);
          default -> a;
        });
  }

  /** An integer plus or minus a constant, unless the two are folded. */
  private @Nullable Value sum(Op.Compute op, Value left, Value right, TypeFacts type) {
    boolean adds = op.operator() == Op.Operator.ADD;
    boolean swapped = adds && right.number() == null;
    Value other = swapped ? right : left;
    Long amount = swapped ? left.number() : right.number();
    boolean fits =
        type.has(Trait.INTEGER)
            && (adds || op.operator() == Op.Operator.SUBTRACT)
            && (other.number() == null || !countsExactly());
    return fits && amount != null && amount == amount.intValue()
        ? state.sums.add(other, adds ? amount : -amount, type)
        : null;
  }

  private Obj number(Op.Compute op, Value left, Value right, TypeFacts type) {
    Obj a = left.only();
    Obj b = right.only();
    if (type.has(Trait.FLOATING) && state.effort.thorough() && a != null && b != null) {
      return results.computeIfAbsent(
          List.of(op.operator(), op.detail(), a, b), key -> state.values.fresh(type));
    }
    if (!type.has(Trait.INTEGER) || (type.has(Trait.VALUE) && !state.effort.exact())) {
      return state.values.fresh(type);
    }
    if (!type.has(Trait.VALUE) && a != null && b != null) {
      state.predicates.examine(a);
      state.predicates.examine(b);
    }
    Long folded = countsExactly() ? fold(op, left.number(), right.number()) : null;
    if (folded != null) {
      return state.values.number(folded);
    }
    List<Object> key = a == null || b == null ? null : List.of(op.operator(), op.detail(), a, b);
    Obj result = key == null ? null : results.get(key);
    if (result == null) {
      result = state.values.fresh(type);
      bound(op.operator(), left, right.number(), result);
      if (!type.has(Trait.VALUE)) {
        followAddress(op.operator(), left, right, result);
      }
      if (key != null) {
        state.numbers.computedFrom(
            result, List.of(Objects.requireNonNull(a), Objects.requireNonNull(b)));
        results.put(key, result);
      }
    }
    return result;
  }

  /** In a longer loop an exact counter would never reach the loop's end. */
  private boolean countsExactly() {
    Loop loop = state.at.loop;
    return loop == null
        || (loop.count() >= 0 && loop.count() <= ITERATIONS && loop.outer() == null);
  }

  private static @Nullable Long fold(Op.Compute op, @Nullable Long a, @Nullable Long b) {
    // Small operands only, so that the width of the type cannot matter.
    if (a == null || b == null || a != a.intValue() || b != b.intValue()) {
      return null;
    }
    long result =
        switch (op.operator()) {
          case ADD -> a + b;
          case SUBTRACT -> a - b;
          case MULTIPLY -> a * b;
          case AND -> a & b;
          case OR -> a | b;
          case XOR -> a ^ b;
          default ->
              op.detail().equals("UNARY_MINUS")
                  ? -a
                  : op.detail().equals("int") ? a : Long.MAX_VALUE;
        };
    return result == (int) result ? result : null;
  }

  /** A counter that has been stepped is past its start, so {@code i == 0} holds only once. */
  private void bound(Op.Operator operator, Value left, @Nullable Long step, Obj result) {
    if (step == null
        || step != step.intValue()
        || (operator != Op.Operator.ADD && operator != Op.Operator.SUBTRACT)) {
      return;
    }
    long change = operator == Op.Operator.ADD ? step : -step;
    long least = Long.MAX_VALUE;
    long most = Long.MIN_VALUE;
    for (Value.Alt alt : left.alts()) {
      least = Math.min(least, state.numbers.least(alt.obj()));
      most = Math.max(most, state.numbers.most(alt.obj()));
    }
    if (change > 0 && least == (int) least) {
      state.numbers.bound(result, least + change, Long.MAX_VALUE);
    } else if (change < 0 && most == (int) most) {
      state.numbers.bound(result, Long.MIN_VALUE, most + change);
    }
  }

  /** An address plus or minus an offset, or masked upwards, still points into its loan. */
  private void followAddress(Op.Operator operator, Value left, Value right, Obj result) {
    Long mask = right.number();
    boolean follows =
        switch (operator) {
          case ADD, OR -> true;
          case SUBTRACT -> mask != null || !mayBeAddress(right);
          case AND -> mask == null || mask < 0;
          default -> false;
        };
    if (follows) {
      state.borrowing.view(result, left, Guards.ALWAYS);
      if (operator == Op.Operator.ADD) {
        state.borrowing.view(result, right, Guards.ALWAYS);
      }
    }
  }

  private static boolean mayBeAddress(Value value) {
    for (Value.Alt alt : value.alts()) {
      if (alt.obj().loans().length > 0 || alt.obj().views().length > 0) {
        return true;
      }
    }
    return false;
  }
}
