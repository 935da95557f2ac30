package dev.tenure.checks.javac;

import dev.tenure.checks.contract.Contract;
import dev.tenure.checks.contract.Effect;
import dev.tenure.checks.contract.Term;
import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.contract.TypeFacts;
import dev.tenure.checks.contract.Verb;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.VariableElement;

/** Turns lifetime annotations into effects. */
public final class AnnotatedContracts {
  /** Stands for wherever a static method keeps things for good. */
  private static final String KEPT = "#kept";

  private AnnotatedContracts() {}

  /** What a method's annotations say, with those of the methods that it overrides. */
  static Contract of(Catalog catalog, MethodInfo method) {
    Contract contract = own(method, method.element());
    if (catalog.hasLifetimeAnnotations()) {
      for (ExecutableElement overridden : method.overridden()) {
        contract = beside(contract, own(method, overridden));
      }
    }
    return contract;
  }

  /** What the annotations on one declaration of a method say. */
  public static Contract own(MethodInfo method, ExecutableElement declaration) {
    if (!Symbols.mayBeAnnotated(declaration)) {
      return Contract.NOTHING;
    }
    List<Effect> effects = new ArrayList<>();
    List<Effect> loans = new ArrayList<>();
    if (!method.isStatic()) {
      lifetimes(declaration, Term.THIS, method.owner(), effects, loans);
    }
    int index = 0;
    for (VariableElement parameter : declaration.getParameters()) {
      Term argument = Term.argument(index);
      lifetimes(parameter, argument, method.parameters().get(index++), effects, loans);
      if (Annotations.has(parameter, "Frees")) {
        effects.add(frees(method, argument));
      }
      if (Annotations.has(parameter, "Retained")) {
        Term keeper =
            method.isStatic() ? Term.statics(method.owner().name()).then(KEPT) : Term.THIS;
        effects.add(Effect.of(Verb.ADDS, argument, keeper));
      }
      if (Annotations.acceptsFailure(parameter)) {
        effects.add(Effect.of(Verb.ACCEPTS, argument));
      }
    }
    // A method that both reclaims and lends hands out a loan that is still good.
    effects.addAll(loans);
    if (Annotations.has(declaration, "Fallible")) {
      effects.add(Effect.of(Verb.FALLIBLE, Term.RESULT));
    }
    return effects.isEmpty() ? Contract.NOTHING : new Contract(effects);
  }

  private static Effect frees(MethodInfo method, Term argument) {
    return method.parameters().get(argument.number()).has(Trait.HANDLE)
        ? Effect.of(Verb.RETIRES, argument, method.isStatic() ? Term.NULL : Term.THIS)
        : Effect.of(Verb.FREES, argument);
  }

  private static void lifetimes(
      Element annotated, Term subject, TypeFacts type, List<Effect> effects, List<Effect> loans) {
    if (Annotations.has(annotated, "Reclaims")) {
      effects.add(Effect.of(Verb.RECLAIMS, subject));
    }
    if (Annotations.has(annotated, "Lends")) {
      boolean part = type.isMemoryOrView() && !type.has(Trait.LENDER);
      loans.add(Effect.of(part ? Verb.VIEWS : Verb.LENDS, subject, Term.RESULT));
    }
  }

  /** The first contract, plus what the second says of paths that the first says nothing like. */
  static Contract beside(Contract first, Contract second) {
    List<Effect> added = new ArrayList<>();
    for (Effect effect : second.effects()) {
      Term subject = effect.operand(0);
      boolean said =
          switch (effect.verb()) {
            case RECLAIMS -> first.has(Verb.RECLAIMS, subject) || first.has(Verb.CLOSES, subject);
            case LENDS, VIEWS ->
                first.has(Verb.LENDS)
                    || first.has(Verb.VIEWS)
                    || first.has(Verb.RETURNS)
                    || first.has(Verb.PUSHES);
            case FREES -> first.has(Verb.FREES, subject) || first.has(Verb.RETIRES, subject);
            default -> first.has(effect.verb(), subject);
          };
      if (!said) {
        added.add(effect);
      }
    }
    return first.plus(new Contract(added));
  }

  /** What a field's annotations say. */
  static Contract of(VariableElement field) {
    List<Effect> effects = new ArrayList<>();
    AnnotationMirror borrowedFrom = Annotations.lifetime(field, "BorrowedFrom");
    if (borrowedFrom != null) {
      String sibling = Annotations.valueOf(borrowedFrom);
      effects.add(
          Effect.of(Verb.BORROWS_FROM, sibling.isEmpty() ? Term.NULL : Term.THIS.then(sibling)));
    }
    if (Annotations.acceptsFailure(field)) {
      effects.add(Effect.of(Verb.ACCEPTS, Term.RESULT));
    }
    return effects.isEmpty() ? Contract.NOTHING : new Contract(effects);
  }
}
