package dev.tenure.checks.summary;

import dev.tenure.checks.contract.Condition;
import dev.tenure.checks.contract.Contract;
import dev.tenure.checks.contract.Effect;
import dev.tenure.checks.contract.Term;
import dev.tenure.checks.contract.Verb;
import java.util.ArrayList;
import java.util.List;

/** Combines what a method declares with what its body shows. */
final class Merge {
  private Merge() {}

  static Contract of(Contract declared, Contract inferred) {
    if (declared.isEmpty()) {
      return inferred;
    }
    boolean makesResult =
        declared.has(Verb.LENDS) || declared.has(Verb.VIEWS) || declared.has(Verb.FALLIBLE);
    List<Effect> needs = new ArrayList<>();
    List<Effect> rest = new ArrayList<>();
    for (Effect effect : inferred.effects()) {
      switch (effect.verb()) {
        case USES -> needs.add(tolerating(declared, effect));
        case READS, REUSES, RESOLVES, ACCEPTS, IGNORES, EXITS -> needs.add(effect);
        case RETURNS -> rest.add(makesResult ? asPartOfResult(effect) : effect);
        case FALLIBLE -> rest.add(makesResult ? effect.withOperands(List.of(Term.RESULT)) : effect);
        default -> rest.add(effect);
      }
    }
    for (Effect effect : declared.effects()) {
      switch (effect.verb()) {
        case LENDS, VIEWS, FALLIBLE -> rest.add(effect);
        case ADDS -> {
          if (!keeps(inferred, effect.operand(0))) {
            rest.add(effect);
          }
        }
        default -> {
          if (!isShown(inferred, effect)) {
            needs.add(effect);
          }
        }
      }
    }
    needs.addAll(rest);
    return new Contract(needs);
  }

  /** A parameter that is declared to accept failure takes the blame from the caller. */
  private static Effect tolerating(Contract declared, Effect use) {
    Term subject = use.operand(0);
    return declared.has(Verb.ACCEPTS, subject)
        ? use.onlyIf(new Condition(subject, Condition.Question.VALID, true))
        : use;
  }

  /** The declared result is a new object, which shares whatever the body returned. */
  private static Effect asPartOfResult(Effect returns) {
    return new Effect(
        Verb.VIEWS, List.of(returns.operand(0), Term.RESULT), returns.when(), false, "");
  }

  private static boolean keeps(Contract inferred, Term argument) {
    return inferred.has(Verb.STORES, argument) || inferred.has(Verb.ADDS, argument);
  }

  private static boolean isShown(Contract inferred, Effect declared) {
    for (Effect effect : inferred.effects()) {
      if (effect.verb() == declared.verb()
          && effect.operands().equals(declared.operands())
          && effect.isCertain()) {
        return true;
      }
    }
    return false;
  }
}
