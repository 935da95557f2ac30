package dev.tenure.checks.ownership;

import dev.tenure.checks.contract.Contract;
import dev.tenure.checks.contract.Effect;
import dev.tenure.checks.contract.Term;
import dev.tenure.checks.contract.Verb;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Joins the contracts of the bodies that one call may run. */
final class Overrides {
  private Overrides() {}

  /** What any of them may do, and nothing for certain but that a new result must be released. */
  static Contract join(List<Contract> contracts) {
    Set<Effect> effects = new LinkedHashSet<>();
    Set<Effect> results = new LinkedHashSet<>();
    Set<String> families = new HashSet<>();
    for (Contract contract : contracts) {
      for (Effect effect : contract.effects()) {
        weaken(effect, effects, results);
      }
      if (!contract.has(Verb.EXITS)) {
        families.add(familyOfResult(contract));
      }
    }
    if (families.size() == 1 && !families.contains("")) {
      effects.add(Effect.of(Verb.ACQUIRES, Term.RESULT, Term.word(families.iterator().next())));
    } else {
      effects.addAll(results);
    }
    return new Contract(List.copyOf(effects));
  }

  /** The fields of the receiver that one of them always releases, while it writes nothing. */
  static Set<Term> releasedUnnoticed(List<Contract> contracts) {
    Set<Term> fields = new HashSet<>();
    for (Contract contract : contracts) {
      if (contract.has(Verb.STORES) || contract.has(Verb.CHANGES)) {
        continue;
      }
      for (Effect effect : contract.effects()) {
        if (effect.verb() == Verb.RELEASES
            && effect.isCertain()
            && effect.operand(0).depth() == 1
            && effect.operand(0).root() == Term.Root.THIS) {
          fields.add(effect.operand(0));
        }
      }
    }
    return fields;
  }

  private static void weaken(Effect effect, Set<Effect> effects, Set<Effect> results) {
    Term subject = effect.operandCount() == 0 ? Term.NULL : effect.operand(0);
    boolean isOld =
        switch (subject.root()) {
          case THIS, ARGUMENT, LAST, ARGS, STATIC -> true;
          default -> false;
        };
    switch (effect.verb()) {
      case RELEASES, FREES -> effects.add(sometimes(effect));
      case ADOPTS, SHARES, CHANGES, CLEARS, DEFERS, CALLS, REPEATS -> {
        if (isOld) {
          boolean calls = effect.verb() == Verb.CALLS || effect.verb() == Verb.REPEATS;
          effects.add(calls ? Effect.of(Verb.ADOPTS, subject) : Effect.of(effect.verb(), subject));
        }
      }
      case STORES, ADDS, VIEWS -> {
        if (isOld) {
          effects.add(Effect.of(Verb.ADOPTS, subject));
        }
        Term place = effect.operand(1);
        if (effect.verb() == Verb.STORES && place.root() != Term.Root.TEMPORARY) {
          effects.add(Effect.of(Verb.CHANGES, place.parent()));
        }
      }
      case RETURNS -> {
        if (isOld) {
          results.add(sometimes(effect));
          if (subject.depth() == 0) {
            effects.add(Effect.of(Verb.SHARES, subject));
          }
        }
      }
      default -> {}
    }
  }

  private static Effect sometimes(Effect effect) {
    return new Effect(effect.verb(), effect.operands(), List.of(), true, "an override");
  }

  /** The family of a result that is new and that nobody else keeps, or else empty. */
  private static String familyOfResult(Contract contract) {
    Term result = Term.RESULT;
    for (Effect effect : contract.effects()) {
      if (effect.verb() == Verb.RETURNS) {
        result = effect.isUnconditional() ? effect.operand(0) : Term.NULL;
      }
    }
    String family = "";
    for (Effect effect : contract.effects()) {
      if (effect.operandCount() > 0 && effect.operand(0).equals(result)) {
        if (effect.verb() == Verb.ACQUIRES) {
          family = effect.operand(1).name();
        } else if (effect.verb() != Verb.RETURNS) {
          return "";
        }
      }
    }
    return family;
  }
}
