package dev.tenure.checks.summary;

import dev.tenure.checks.contract.Callee;
import dev.tenure.checks.contract.Condition;
import dev.tenure.checks.contract.Effect;
import dev.tenure.checks.contract.FieldFacts;
import dev.tenure.checks.contract.Reading;
import dev.tenure.checks.contract.Term;
import dev.tenure.checks.contract.Verb;
import dev.tenure.checks.flow.Analysis;
import dev.tenure.checks.flow.State;
import dev.tenure.checks.flow.calls.Footprint;
import dev.tenure.checks.flow.calls.Footprints;
import dev.tenure.checks.flow.values.Guards;
import dev.tenure.checks.flow.values.Limit;
import dev.tenure.checks.flow.values.Obj;
import dev.tenure.checks.flow.values.Value;
import dev.tenure.checks.validity.Failures;
import dev.tenure.checks.validity.Room;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Describes what a method returns. */
final class Returns {
  private static final int MAX_ALTERNATIVES = 8;

  private final State state;
  private final Guards guards;
  private final Names names;
  private final Conditions conditions;
  private final Failures failures;
  private final int normal;
  private final Map<Obj, Integer> alternatives = new LinkedHashMap<>();

  Returns(
      State state,
      Analysis.Outcome outcome,
      Names names,
      Conditions conditions,
      Failures failures) {
    this.state = state;
    this.guards = state.guards;
    this.names = names;
    this.conditions = conditions;
    this.failures = failures;
    this.normal = outcome.normal();
    for (Analysis.Exit exit : outcome.exits()) {
      Value value = exit.thrown() ? null : exit.value();
      for (Value.Alt alt : value == null ? new Value.Alt[0] : value.alts()) {
        int guard = guards.and(guards.and(exit.guard(), alt.guard()), normal);
        if (guard != Guards.NEVER) {
          alternatives.put(
              alt.obj(), guards.or(alternatives.getOrDefault(alt.obj(), Guards.NEVER), guard));
        }
      }
    }
  }

  boolean includes(Obj obj) {
    return alternatives.containsKey(obj);
  }

  /** For a boolean result, the paths on which it is true. */
  int truth() {
    int truth = Guards.NEVER;
    for (Map.Entry<Obj, Integer> each : alternatives.entrySet()) {
      int holds = state.predicates.ask(Condition.Question.TRUE, each.getKey());
      truth = guards.or(truth, guards.and(each.getValue(), holds));
    }
    return truth;
  }

  List<Effect> ofBoolean(int truth, List<Analysis.Event> predictions) {
    for (Analysis.Event prediction : predictions) {
      int room = state.predicates.ask(Condition.Question.TRUE, prediction.value(4));
      if (truth != Guards.NEVER && guards.implies(truth, room)) {
        List<Term> operands = new ArrayList<>(List.of(prediction.effect().operand(0)));
        for (Value value : prediction.values().subList(1, 4)) {
          operands.add(value.only() == null ? names.anonymous() : names.of(value.only(), normal));
        }
        return List.of(
            new Effect(
                Verb.PREDICTS,
                operands,
                List.of(),
                !guards.implies(guards.and(room, normal), truth),
                ""));
      }
    }
    int falsity = guards.minus(normal, truth);
    if (truth == Guards.NEVER || falsity == Guards.NEVER) {
      return List.of(Effect.of(Verb.RETURNS, truth == Guards.NEVER ? Term.FALSE : Term.TRUE));
    }
    Effect yes = conditions.effect(Verb.RETURNS, List.of(Term.TRUE), truth, normal, "");
    Effect no = conditions.effect(Verb.RETURNS, List.of(Term.FALSE), falsity, normal, "");
    if (!yes.sometimes() || !no.sometimes()) {
      Effect exact = yes.sometimes() ? no : yes;
      return List.of(exact, Effect.of(Verb.RETURNS, yes.sometimes() ? Term.TRUE : Term.FALSE));
    }
    return yes.when().isEmpty() && no.when().isEmpty() ? List.of() : List.of(yes, no);
  }

  /** What a boolean result says of the room in the caller's lenders. */
  List<Effect> ofRoom(int truth) {
    List<Effect> effects = new ArrayList<>(0);
    for (Map.Entry<Obj, Integer> room : failures.room().known().entrySet()) {
      if (guards.implies(truth, room.getValue())) {
        gauge(room.getKey(), Reading.SPARE, effects);
      } else if (guards.implies(guards.minus(normal, truth), room.getValue())) {
        gauge(room.getKey(), Reading.USED, effects);
      }
    }
    return effects;
  }

  private static void gauge(Obj lender, Reading reading, List<Effect> effects) {
    Term path = lender.path();
    if (path != null && path.isDefinite()) {
      effects.add(Effect.of(Verb.GAUGES, path, Term.word(reading.word())));
    }
  }

  /** The static temporary that the method fills and returns on every path, if any. */
  @Nullable Term sharedTemporary(Callee method, Footprints footprints) {
    Obj result = alternatives.size() == 1 ? alternatives.keySet().iterator().next() : null;
    if (result == null || !SharedTemporaries.mayBeOne(result)) {
      return null;
    }
    Footprint footprint = footprints.of(method);
    FieldFacts field = Objects.requireNonNull(result.field());
    return footprint != null
            && SharedTemporaries.fills(footprint.body(), field, footprints, state.contracts)
        ? result.path()
        : null;
  }

  List<Effect> ofObject(Callee method) {
    List<Effect> effects = new ArrayList<>();
    List<Effect> returns = new ArrayList<>();
    int failing = passOnFailures(effects);
    int rest = Guards.NEVER;
    for (Map.Entry<Obj, Integer> each : alternatives.entrySet()) {
      Obj obj = each.getKey();
      for (Room.Gauge gauge : failures.room().gaugesOf(obj)) {
        gauge(gauge.lender(), gauge.reading(), effects);
      }
      int guard = state.isNull(obj) ? guards.minus(each.getValue(), failing) : each.getValue();
      boolean told = obj.path() != null || state.isNull(obj) || names.matters(obj);
      if (told
          && guard != Guards.NEVER
          && guards.limits.allow(returns.size() < MAX_ALTERNATIVES, Limit.CONTRACT)) {
        List<Term> value = List.of(names.ofLiving(obj, guard));
        returns.add(
            conditions.effect(
                Verb.RETURNS,
                value,
                guard,
                guards.minus(normal, guards.minus(failing, guard)),
                ""));
      } else {
        rest = guards.or(rest, guard);
      }
    }
    if (returns.size() == 1
        && returns.get(0).operand(0).equals(Term.NULL)
        && returns.get(0).when().isEmpty()
        && (returns.get(0).sometimes() || method.isOverridable())) {
      return effects;
    }
    effects.addAll(returns);
    if (!returns.isEmpty() && rest != Guards.NEVER) {
      effects.add(conditions.effect(Verb.RETURNS, List.of(Term.RESULT), rest, normal, ""));
    }
    return effects;
  }

  /** Marks results that may have failed, and gives the paths on which null stands for them. */
  private int passOnFailures(List<Effect> effects) {
    int nulls = Guards.NEVER;
    for (Map.Entry<Obj, Integer> each : alternatives.entrySet()) {
      nulls = state.isNull(each.getKey()) ? each.getValue() : nulls;
    }
    int failing = Guards.NEVER;
    for (Map.Entry<Obj, Integer> each : alternatives.entrySet()) {
      int failure = failures.failure(each.getKey());
      boolean becomesNull =
          nulls != Guards.NEVER && failure != Guards.NEVER && guards.implies(nulls, failure);
      if (becomesNull || guards.meet(each.getValue(), failure)) {
        Term name = names.of(each.getKey(), each.getValue());
        effects.add(
            new Effect(
                Verb.FALLIBLE,
                List.of(name),
                List.of(),
                false,
                failures.origin(each.getKey()).chain()));
        failing = becomesNull ? nulls : failing;
      }
    }
    return failing;
  }
}
