package dev.tenure.checks.contract;

import java.util.ArrayList;
import java.util.List;

/**
 * One thing that a call does.
 *
 * @param when conditions that all hold whenever it happens
 * @param sometimes whether it may also not happen although they hold
 * @param via the calls through which it happens, for messages; empty if the method itself does it
 */
public record Effect(
    Verb verb, List<Term> operands, List<Condition> when, boolean sometimes, String via) {

  /** An effect that always happens. */
  public static Effect of(Verb verb, Term... operands) {
    return new Effect(verb, List.of(operands), List.of(), false, "");
  }

  public Term operand(int index) {
    return operands.get(index);
  }

  public boolean isUnconditional() {
    return when.isEmpty() && !sometimes;
  }

  public Effect withOperands(List<Term> others) {
    return new Effect(verb, others, when, sometimes, via);
  }

  /** This effect under one more condition. */
  public Effect onlyIf(Condition condition) {
    List<Condition> all = new ArrayList<>(when);
    all.add(condition);
    return new Effect(verb, operands, List.copyOf(all), sometimes, via);
  }

  /** Whether it happens on all paths, or on all where its operands exist. */
  public boolean isCertain() {
    for (Condition condition : when) {
      if (!condition.saysExists() || !operands.contains(condition.subject())) {
        return false;
      }
    }
    return !sometimes;
  }
}
