package dev.tenure.checks.flow.calls;

import dev.tenure.checks.contract.Condition;
import dev.tenure.checks.contract.Contract;
import dev.tenure.checks.contract.Effect;
import dev.tenure.checks.contract.Term;
import dev.tenure.checks.contract.Verb;
import dev.tenure.checks.flow.State;
import dev.tenure.checks.flow.values.Guards;
import dev.tenure.checks.flow.values.Value;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Works out what a call returns, from the alternatives that its contract lists. */
final class Results {
  private final State state;
  private final Terms terms;
  private final Contract contract;
  private @Nullable Value result;

  Results(State state, Terms terms, Contract contract) {
    this.state = state;
    this.terms = terms;
    this.contract = contract;
  }

  /** The paths on which all the conditions of an effect hold. */
  int conditions(Effect effect) {
    int paths = Guards.ALWAYS;
    for (int i = 0; effect.hasConditions() && i < effect.when().size(); i++) {
      Condition condition = effect.when().get(i);
      boolean ofResult = effect.verb() != Verb.RETURNS && condition.subject().equals(Term.RESULT);
      Value subject = ofResult ? value() : terms.value(condition.subject());
      paths = state.guards.and(paths, terms.holds(condition, subject));
    }
    return paths;
  }

  void set(Value value) {
    result = value;
  }

  Value value() {
    if (result == null) {
      result = choose();
    }
    return result;
  }

  /** The first alternative that fits; one that is only sometimes taken gives way to a later one. */
  private Value choose() {
    if (!contract.has(Verb.RETURNS)) {
      return terms.value(Term.RESULT);
    }
    List<Effect> alternatives = new ArrayList<>();
    for (int i = 0; i < contract.size(); i++) {
      Effect effect = contract.effect(i);
      if (effect.verb() == Verb.RETURNS) {
        if (effect.isUnconditional() && alternatives.isEmpty()) {
          return terms.value(effect.operand(0));
        }
        alternatives.add(effect);
      }
    }
    Guards guards = state.guards;
    int[] fits = new int[alternatives.size()];
    int[] later = new int[alternatives.size() + 1];
    for (int i = fits.length - 1; i >= 0; i--) {
      fits[i] = conditions(alternatives.get(i));
      later[i] = guards.or(later[i + 1], fits[i]);
    }
    Value.Builder value = state.values.builder();
    int rest = Guards.ALWAYS;
    for (int i = 0; i < fits.length; i++) {
      int taken = guards.and(rest, fits[i]);
      if (alternatives.get(i).sometimes() && later[i + 1] != Guards.NEVER) {
        taken = guards.minus(taken, guards.and(later[i + 1], guards.fresh()));
      }
      value.add(taken, terms.value(alternatives.get(i).operand(0)));
      rest = guards.minus(rest, taken);
    }
    value.add(rest, terms.value(Term.RESULT));
    return state.values.narrow(value.build());
  }
}
