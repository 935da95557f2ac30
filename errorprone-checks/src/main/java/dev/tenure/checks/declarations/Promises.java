package dev.tenure.checks.declarations;

import dev.tenure.checks.contract.Contract;
import dev.tenure.checks.contract.Effect;
import dev.tenure.checks.contract.Term;
import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.contract.Verb;
import dev.tenure.checks.javac.MethodInfo;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Translates a contract into the annotations that come nearest to it. */
final class Promises {
  private Promises() {}

  /**
   * The annotations that would declare a contract.
   *
   * @param certain whether to leave out what happens on some paths only, which none can say
   */
  static Set<Promise> of(Contract contract, MethodInfo method, boolean certain) {
    Set<Promise> promises = new LinkedHashSet<>();
    for (Term source : sourcesOfResult(contract, method)) {
      add(Promise.LENDS, source, promises);
    }
    for (Effect effect : contract.effects()) {
      boolean counts = !certain || effect.isUnconditional();
      switch (effect.verb()) {
        case RECLAIMS, CLOSES -> {
          if (counts) {
            add(Promise.RECLAIMS, effect.operand(0), promises);
          }
        }
        case POPS, ENDS, RETIRES_ALL -> {
          if (!certain) {
            add(Promise.RECLAIMS, effect.operand(0), promises);
          }
        }
        case FREES, RETIRES -> {
          if (!certain || (counts && isArgument(effect.operand(0)))) {
            add(Promise.FREES, effect.operand(0), promises);
          }
        }
        case STORES, ADDS -> {
          Term.Root keeper = effect.operand(1).root();
          if (keeper == Term.Root.THIS || keeper == Term.Root.STATIC) {
            for (Term kept : sourcesOf(List.of(effect.operand(0)), contract, method)) {
              if (isArgument(kept) && (!certain || isMemory(kept, method))) {
                add(Promise.RETAINED, kept, promises);
              }
            }
            if (!certain && isArgument(effect.operand(0))) {
              add(Promise.RETAINED, effect.operand(0), promises);
            }
          }
        }
        case FALLIBLE -> promises.add(new Promise(Promise.FALLIBLE, Promise.METHOD));
        default -> {}
      }
    }
    // What no annotation can stand for, and what a model says of parameters that are not there.
    promises.removeIf(
        promise ->
            promise.target() == Promise.METHOD
                ? method.isConstructor() || promise.is(Promise.FREES)
                : promise.target() >= method.parameters().size());
    return promises;
  }

  private static void add(String annotation, Term subject, Set<Promise> promises) {
    if (subject.root() == Term.Root.THIS || subject.root() == Term.Root.ARGUMENT) {
      promises.add(
          new Promise(
              annotation, subject.root() == Term.Root.THIS ? Promise.METHOD : subject.number()));
    }
  }

  private static List<Term> sourcesOfResult(Contract contract, MethodInfo method) {
    List<Term> results = new ArrayList<>(List.of(Term.RESULT));
    for (Effect effect : contract.effects()) {
      if (effect.verb() == Verb.RETURNS) {
        results.add(effect.operand(0));
      }
    }
    return sourcesOf(results, contract, method);
  }

  /** What some values borrow from, through the objects that the method makes on the way. */
  private static List<Term> sourcesOf(List<Term> values, Contract contract, MethodInfo method) {
    List<Term> sources = new ArrayList<>();
    List<Term> reached = new ArrayList<>(values);
    for (int i = 0; i < reached.size(); i++) {
      Term value = reached.get(i);
      if (isMemory(value, method)) {
        sources.add(value);
      }
      boolean made = value.root() == Term.Root.RESULT || value.root() == Term.Root.TEMPORARY;
      for (Effect effect : made ? contract.effects() : List.<Effect>of()) {
        boolean loan = effect.verb() == Verb.LENDS || effect.verb() == Verb.VIEWS;
        boolean link = loan || effect.verb() == Verb.STORES || effect.verb() == Verb.ADDS;
        if (link && effect.operand(1).startsAt(value)) {
          Term from = effect.operand(0);
          if (loan) {
            sources.add(from);
          }
          if (!reached.contains(from)) {
            reached.add(from);
          }
        }
      }
    }
    return sources;
  }

  private static boolean isArgument(Term term) {
    return term.root() == Term.Root.ARGUMENT && term.depth() == 0;
  }

  private static boolean isMemory(Term term, MethodInfo method) {
    return isArgument(term)
        && term.number() < method.parameters().size()
        && method.parameters().get(term.number()).isMemoryOrView()
        && !method.parameters().get(term.number()).has(Trait.LENDER);
  }
}
