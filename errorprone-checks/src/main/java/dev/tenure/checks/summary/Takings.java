package dev.tenure.checks.summary;

import dev.tenure.checks.contract.Condition;
import dev.tenure.checks.contract.Effect;
import dev.tenure.checks.contract.Term;
import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.contract.Verb;
import dev.tenure.checks.flow.values.Guards;
import dev.tenure.checks.flow.values.Obj;
import dev.tenure.checks.protocol.Capacities.Leftover;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Describes the room that a method takes from its caller's lenders and does not give back.
 *
 * <p>A caller is told of what every call takes, and of what a call takes for a flag or a null that
 * the caller passes. Any other condition may hold just once, or never for that caller.
 */
final class Takings {
  private static final int MAX_EFFECTS = 8;

  /** A model's numbers have at most nine digits. */
  private static final long LARGEST = 999_999_999;

  private final Guards guards;
  private final Names names;
  private final Conditions conditions;
  private final int normal;

  Takings(Guards guards, Names names, Conditions conditions, int normal) {
    this.guards = guards;
    this.names = names;
    this.conditions = conditions;
    this.normal = normal;
  }

  void describe(List<Leftover> leftovers, List<Effect> effects) {
    Map<Obj, List<Leftover>> byLender = new LinkedHashMap<>();
    for (Leftover leftover : leftovers) {
      boolean isKnown = leftover.size().unknowns() == 0;
      if (isKnown || (leftover.lender().has(Trait.STACK) && !leftover.size().isEndless())) {
        byLender.putIfAbsent(leftover.lender(), new ArrayList<>());
        byLender.get(leftover.lender()).add(leftover);
      }
    }
    for (Map.Entry<Obj, List<Leftover>> each : byLender.entrySet()) {
      Term lender = names.lender(each.getKey(), normal, effects);
      List<Effect> takings = of(each.getValue(), lender);
      effects.addAll(takings.subList(0, Math.min(takings.size(), MAX_EFFECTS)));
    }
  }

  private List<Effect> of(List<Leftover> leftovers, Term lender) {
    List<Effect> takings = new ArrayList<>();
    List<Leftover> always = new ArrayList<>();
    Leftover least = null;
    int branches = Guards.NEVER;
    for (Leftover each : leftovers) {
      Effect effect = effect(each, lender);
      if (effect.sometimes() || !dependsOnArgumentsOnly(effect)) {
        branches = guards.or(branches, each.guard());
        least = least == null || bytes(each) < bytes(least) ? each : least;
      } else if (effect.isUnconditional() && each.count() == null && each.size().unknowns() == 0) {
        always.add(each);
      } else {
        takings.add(effect);
      }
    }
    if (least != null && least.count() == null && guards.implies(normal, branches)) {
      always.add(least);
    }
    if (!always.isEmpty()) {
      takings.add(0, sum(always, lender));
    }
    return takings;
  }

  private Effect effect(Leftover leftover, Term lender) {
    Obj parameter = leftover.count();
    Term count = number(1);
    if (parameter != null) {
      count = names.of(parameter, normal);
    } else if (leftover.size().unknowns() > 0) {
      count = names.anonymous();
    }
    List<Term> operands = List.of(count, number(bytes(leftover)), lender);
    return conditions.effect(
        Verb.TAKES, operands, leftover.guard(), normal, leftover.site().chain());
  }

  private static boolean dependsOnArgumentsOnly(Effect effect) {
    for (Condition condition : effect.when()) {
      if (condition.subject().root() != Term.Root.ARGUMENT || condition.subject().depth() > 0) {
        return false;
      }
    }
    return true;
  }

  /** One effect for many requests, which quotes the largest. */
  private static Effect sum(List<Leftover> leftovers, Term lender) {
    Leftover largest = leftovers.get(0);
    long total = 0;
    for (Leftover each : leftovers) {
      total += bytes(each);
      largest = bytes(each) > bytes(largest) ? each : largest;
    }
    List<Term> operands = List.of(number(1), number(total), lender);
    return new Effect(Verb.TAKES, operands, List.of(), false, largest.site().chain());
  }

  private static long bytes(Leftover leftover) {
    return Math.max(0, Math.min(leftover.size().factor(), LARGEST));
  }

  private static Term number(long value) {
    return Term.of(Term.Root.NUMBER, (int) Math.min(value, LARGEST));
  }
}
