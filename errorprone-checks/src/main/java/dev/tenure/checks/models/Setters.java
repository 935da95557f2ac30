package dev.tenure.checks.models;

import dev.tenure.checks.contract.Contract;
import dev.tenure.checks.contract.Effect;
import dev.tenure.checks.contract.FieldFacts;
import dev.tenure.checks.contract.Term;
import dev.tenure.checks.contract.Verb;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Works out {@code as-setters}: a method that sets many members at once, from their setters. */
final class Setters {
  private Setters() {}

  /** The nth parameter of a type goes with the nth setter that takes that type. */
  static Contract of(List<TypeEntry> types, Member method) {
    List<Member> unpaired = new ArrayList<>(method.setters());
    List<Effect> effects = new ArrayList<>();
    for (int i = 0; i < method.parameterCount(); i++) {
      Member setter = take(unpaired, method.parameter(i).typeName());
      MemberEntry entry = setter == null ? null : Models.firstEntry(types, setter);
      if (setter != null && entry != null) {
        for (Effect effect : entry.contract().effects()) {
          if (isPlainStoreOrAccepts(effect)) {
            effects.add(moved(effect, i, setter));
          }
        }
      }
    }
    effects.add(Effect.of(Verb.RETURNS, Term.THIS));
    return new Contract(effects);
  }

  private static @Nullable Member take(List<Member> setters, String typeName) {
    for (int i = 0; i < setters.size(); i++) {
      if (setters.get(i).parameter(0).typeName().equals(typeName)) {
        return setters.remove(i);
      }
    }
    return null;
  }

  private static boolean isPlainStoreOrAccepts(Effect effect) {
    return (effect.verb() == Verb.STORES || effect.verb() == Verb.ACCEPTS)
        && effect.isUnconditional()
        && effect.operand(0).equals(Term.argument(0));
  }

  private static Effect moved(Effect effect, int index, Member setter) {
    if (effect.verb() == Verb.ACCEPTS) {
      return Effect.of(Verb.ACCEPTS, Term.argument(index));
    }
    Term place = effect.operand(1);
    if (place.lastStep().equals(Term.METHOD_SLOT)) {
      place = place.parent().then("#" + setter.name() + FieldFacts.GETTER);
    }
    return Effect.of(Verb.STORES, Term.argument(index), place);
  }
}
