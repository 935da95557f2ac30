package dev.tenure.checks.contract;

import java.util.ArrayList;
import java.util.List;

/**
 * What a call does, as effects in order. Unless one says otherwise, a call also needs its receiver
 * and its arguments to be alive and to have succeeded.
 */
public record Contract(List<Effect> effects) {
  public static final Contract NOTHING = new Contract(List.of());

  public boolean has(Verb verb) {
    for (Effect effect : effects) {
      if (effect.verb() == verb) {
        return true;
      }
    }
    return false;
  }

  /** Whether some effect has this verb and this first operand. */
  public boolean has(Verb verb, Term subject) {
    for (Effect effect : effects) {
      if (effect.verb() == verb && effect.operand(0).equals(subject)) {
        return true;
      }
    }
    return false;
  }

  /** Whether a call can start or end a loan, or fail: only then can its caller be at fault. */
  public boolean touchesLender() {
    for (Effect effect : effects) {
      switch (effect.verb()) {
        case LENDS,
            RECLAIMS,
            CLOSES,
            FREES,
            PUSHES,
            POPS,
            ENDS,
            FINISHES,
            NEEDS_FRAME,
            FALLIBLE,
            RETIRES,
            RETIRES_ALL,
            REQUIRES,
            TAKES -> {
          return true;
        }
        default -> {}
      }
    }
    return false;
  }

  /** Whether a call keeps, drops or calls something, never returns, or uses its own fields. */
  public boolean movesValues() {
    for (Effect effect : effects) {
      boolean moves =
          switch (effect.verb()) {
            case STORES,
                ADDS,
                CLEARS,
                CALLS,
                REPEATS,
                DEFERS,
                FORKS,
                AWAITS,
                EXITS,
                RESOLVES,
                REVIVES ->
                true;
            case USES, READS ->
                effect.operand(0).startsAt(Term.THIS) && !effect.operand(0).steps().isEmpty();
            default -> false;
          };
      if (moves) {
        return true;
      }
    }
    return false;
  }

  /** These effects, then the other's. */
  public Contract plus(Contract other) {
    if (other.effects.isEmpty() || effects.isEmpty()) {
      return effects.isEmpty() ? other : this;
    }
    List<Effect> all = new ArrayList<>(effects);
    all.addAll(other.effects);
    return new Contract(List.copyOf(all));
  }

  /** Whether two contracts differ in nothing but the call chains that they quote. */
  public boolean saysTheSameAs(Contract other) {
    if (effects.size() != other.effects.size()) {
      return false;
    }
    for (int i = 0; i < effects.size(); i++) {
      Effect a = effects.get(i);
      Effect b = other.effects.get(i);
      if (a.verb() != b.verb()
          || a.sometimes() != b.sometimes()
          || !a.operands().equals(b.operands())
          || !a.when().equals(b.when())) {
        return false;
      }
    }
    return true;
  }
}
