package dev.tenure.checks.contract;

import java.util.ArrayList;
import java.util.List;

/**
 * What a call does, as effects in order. Unless one says otherwise, a call also needs its receiver
 * and its arguments to be alive and to have succeeded.
 */
public final class Contract {
  public static final Contract NOTHING = new Contract(List.of());

  private static final long ON_LENDERS =
      Verb.setOf(
          Verb.LENDS,
          Verb.RECLAIMS,
          Verb.CLOSES,
          Verb.FREES,
          Verb.RECYCLES,
          Verb.PUSHES,
          Verb.POPS,
          Verb.ENDS,
          Verb.FINISHES,
          Verb.NEEDS_FRAME,
          Verb.FALLIBLE,
          Verb.RETIRES,
          Verb.RETIRES_ALL,
          Verb.REQUIRES,
          Verb.TAKES);

  private static final long MOVES =
      Verb.setOf(
          Verb.STORES,
          Verb.ADDS,
          Verb.COPIES,
          Verb.CLEARS,
          Verb.CALLS,
          Verb.REPEATS,
          Verb.DEFERS,
          Verb.FORKS,
          Verb.AWAITS,
          Verb.EXITS,
          Verb.RESOLVES,
          Verb.REVIVES);

  private final Effect[] effects;
  private long verbs;
  private boolean hasConditions;
  private boolean usesOwnFields;
  private boolean spreads;

  public Contract(List<Effect> effects) {
    this.effects = effects.toArray(new Effect[effects.size()]);
    for (Effect effect : this.effects) {
      Verb verb = effect.verb();
      Term subject = effect.operandCount() == 0 ? Term.NULL : effect.operand(0);
      verbs |= verb.bit();
      hasConditions |= effect.hasConditions();
      spreads |= subject.root() == Term.Root.ARGS;
      if ((verb == Verb.USES || verb == Verb.READS) && subject.depth() > 0) {
        usesOwnFields |= subject.root() == Term.Root.THIS;
      }
    }
  }

  public List<Effect> effects() {
    return List.of(effects);
  }

  public int size() {
    return effects.length;
  }

  public Effect effect(int index) {
    return effects[index];
  }

  public boolean isEmpty() {
    return effects.length == 0;
  }

  public boolean has(Verb verb) {
    return (verbs & verb.bit()) != 0;
  }

  /** Whether it has any verb of a {@linkplain Verb#setOf set}. */
  public boolean hasAny(long set) {
    return (verbs & set) != 0;
  }

  public boolean hasConditions() {
    return hasConditions;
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
    return hasAny(ON_LENDERS);
  }

  /** Whether a call keeps, drops or calls something, never returns, or uses its own fields. */
  public boolean movesValues() {
    return hasAny(MOVES) || usesOwnFields;
  }

  /** This contract with each effect on {@code args} repeated for every argument of a call. */
  public Contract spread(int arguments) {
    if (!spreads) {
      return this;
    }
    List<Effect> all = new ArrayList<>();
    for (Effect effect : effects) {
      if (effect.operandCount() == 0 || effect.operand(0).root() != Term.Root.ARGS) {
        all.add(effect);
        continue;
      }
      for (int i = 0; i < arguments; i++) {
        List<Term> operands = new ArrayList<>(effect.operands());
        operands.set(0, effect.operand(0).from(Term.argument(i)));
        all.add(effect.withOperands(operands));
      }
    }
    return new Contract(all);
  }

  /** These effects, then the other's. */
  public Contract plus(Contract other) {
    if (other.isEmpty() || isEmpty()) {
      return isEmpty() ? other : this;
    }
    List<Effect> all = new ArrayList<>(effects());
    all.addAll(other.effects());
    return new Contract(all);
  }

  /** Whether two contracts differ in nothing but the call chains that they quote. */
  public boolean saysTheSameAs(Contract other) {
    boolean same = effects.length == other.effects.length;
    for (int i = 0; same && i < effects.length; i++) {
      same = effects[i].saysTheSameAs(other.effects[i]);
    }
    return same;
  }
}
