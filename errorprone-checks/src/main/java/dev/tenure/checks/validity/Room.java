package dev.tenure.checks.validity;

import dev.tenure.checks.contract.Condition;
import dev.tenure.checks.contract.Reading;
import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.flow.Analysis;
import dev.tenure.checks.flow.State;
import dev.tenure.checks.flow.values.Guards;
import dev.tenure.checks.flow.values.Obj;
import dev.tenure.checks.flow.values.Value;
import dev.tenure.checks.ir.Op;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The paths on which the code has seen that a lender has room, as in {@code size() < capacity()}.
 * It follows which side of such a test is the safe one, and trusts the amounts.
 */
public final class Room implements Analysis.OfOperators {
  /**
   * What a number says of a lender.
   *
   * @param plain whether it is the lender's own answer, with nothing added
   */
  public record Gauge(Obj lender, Reading reading, boolean plain) {}

  private final State state;
  private final Guards guards;
  private final Map<Obj, List<Gauge>> gauges = new HashMap<>(0);

  /** For each lender, the paths on which it has room for whatever follows. */
  private final Map<Obj, Integer> ample = new LinkedHashMap<>(0);

  /** For each lender, the paths on which it has room for one more. */
  private final Map<Obj, Integer> forOne = new LinkedHashMap<>(0);

  Room(State state) {
    this.state = state;
    this.guards = state.guards;
  }

  /** What a number says of lenders. */
  public List<Gauge> gaugesOf(Obj number) {
    return gauges.getOrDefault(number, List.of());
  }

  /** Each lender that was tested, and the paths on which it has room. */
  public Map<Obj, Integer> known() {
    Map<Obj, Integer> all = new LinkedHashMap<>(ample);
    for (Obj lender : forOne.keySet()) {
      all.put(lender, in(lender));
    }
    return all;
  }

  private int in(Obj lender) {
    return guards.or(
        ample.getOrDefault(lender, Guards.NEVER), forOne.getOrDefault(lender, Guards.NEVER));
  }

  /** Notes an allocation, and gives the paths on which there was room for it. */
  int take(Obj lender) {
    int room = in(lender);
    Integer one = forOne.get(lender);
    if (one != null) {
      forOne.put(lender, guards.minus(one, state.here()));
    }
    return room;
  }

  /** Code that has asked how full a pool is, and then frees an object, has made room for one. */
  void freed(@Nullable Obj lender, int paths) {
    if (lender != null && (forOne.containsKey(lender) || ample.containsKey(lender))) {
      forOne.merge(lender, paths, guards::or);
    }
  }

  @Override
  public void effect(Event event) {
    Obj lender = event.value(0).only();
    Obj result = event.value(1).only();
    Reading reading = Reading.named(event.effect().operand(1).name());
    if (lender == null || result == null || reading == null) {
      return;
    }
    if (result.has(Trait.BOOLEAN)) {
      found(ample, lender, state.here(), event.value(1), reading == Reading.SPARE);
    } else {
      add(result, new Gauge(lender, reading, true));
      state.watchOperators(this);
    }
  }

  private void add(Obj number, Gauge gauge) {
    if (number.constant() == null && !gaugesOf(number).contains(gauge)) {
      gauges.computeIfAbsent(number, key -> new ArrayList<>(1)).add(gauge);
    }
  }

  private void found(Map<Obj, Integer> room, Obj lender, int paths, Value test, boolean when) {
    int truth = state.predicates.ask(Condition.Question.TRUE, test);
    int side = when ? guards.and(paths, truth) : guards.minus(paths, truth);
    room.put(lender, guards.or(room.getOrDefault(lender, Guards.NEVER), side));
  }

  @Override
  public void computed(Op.Operator operator, Value left, Value right, Value result) {
    follow(operator, left, right, true, result);
    follow(operator, right, left, false, result);
  }

  private void follow(
      Op.Operator operator, Value numbers, Value other, boolean isLeft, Value result) {
    for (Value.Alt number : numbers.alts()) {
      for (Gauge gauge : List.copyOf(gaugesOf(number.obj()))) {
        if (operator == Op.Operator.LESS || operator == Op.Operator.EQUAL) {
          compared(
              gauge, operator, other, isLeft, guards.and(state.here(), number.guard()), result);
        } else {
          boolean negated = operator == Op.Operator.SUBTRACT && !isLeft;
          Gauge derived =
              new Gauge(
                  gauge.lender(), negated ? opposite(gauge.reading()) : gauge.reading(), false);
          for (Value.Alt made : result.alts()) {
            add(made.obj(), derived);
          }
        }
      }
    }
  }

  private static Reading opposite(Reading reading) {
    return switch (reading) {
      case USED -> Reading.SPARE;
      case SPARE -> Reading.USED;
      case LIMIT -> Reading.LIMIT;
    };
  }

  private void compared(
      Gauge gauge, Op.Operator operator, Value other, boolean isLeft, int paths, Value test) {
    Obj lender = gauge.lender();
    boolean isZero = Objects.equals(other.number(), 0L);
    boolean equal = operator == Op.Operator.EQUAL;
    if (gauge.reading() == Reading.SPARE) {
      if (!equal || isZero) {
        found(isZero ? forOne : ample, lender, paths, test, !equal && !isLeft);
      }
    } else if (gauge.reading() == Reading.USED && isBound(other, lender)) {
      boolean exact = gauge.plain() && isPlainLimit(other, lender);
      // That the size is at most the capacity says nothing.
      if (equal || isLeft || !exact) {
        found(exact ? forOne : ample, lender, paths, test, equal ? isZero : isLeft);
      }
    }
  }

  /** Whether a number can be meant as a lender's limit, unlike the counter of a loop over it. */
  private boolean isBound(Value number, Obj lender) {
    Obj obj = number.only();
    if (obj == null) {
      return false;
    }
    for (Gauge gauge : gaugesOf(obj)) {
      if (gauge.lender().equals(lender) && gauge.reading() == Reading.LIMIT) {
        return true;
      }
    }
    return obj.constant() != null || obj.owner() != Obj.Owner.NONE;
  }

  private boolean isPlainLimit(Value number, Obj lender) {
    Obj obj = number.only();
    return obj != null && gaugesOf(obj).contains(new Gauge(lender, Reading.LIMIT, true));
  }
}
