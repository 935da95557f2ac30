package dev.tenure.checks.flow;

import dev.tenure.checks.contract.Condition;
import dev.tenure.checks.contract.Effect;
import dev.tenure.checks.contract.Term;
import dev.tenure.checks.contract.Verb;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Works out what a call returns, from the alternatives that its contract lists. */
final class Results {
  private final State state;
  private final Terms terms;
  private final List<Effect> effects;
  private @Nullable Value result;

  Results(State state, Terms terms, List<Effect> effects) {
    this.state = state;
    this.terms = terms;
    this.effects = effects;
  }

  /** The paths on which all the conditions of an effect hold. */
  int conditions(Effect effect) {
    int paths = Guards.ALWAYS;
    for (Condition condition : effect.when()) {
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
    List<Effect> alternatives = new ArrayList<>();
    for (Effect effect : effects) {
      if (effect.verb() == Verb.RETURNS) {
        alternatives.add(effect);
      }
    }
    if (alternatives.isEmpty() || alternatives.get(0).isUnconditional()) {
      return terms.value(alternatives.isEmpty() ? Term.RESULT : alternatives.get(0).operand(0));
    }
    Guards guards = state.guards;
    int[] fits = new int[alternatives.size()];
    int[] later = new int[alternatives.size() + 1];
    for (int i = fits.length - 1; i >= 0; i--) {
      fits[i] = conditions(alternatives.get(i));
      later[i] = guards.or(later[i + 1], fits[i]);
    }
    Value.Builder value = new Value.Builder(state);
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
    return state.narrow(value.build());
  }
}
