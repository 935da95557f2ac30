package dev.tenure.checks.contract;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One thing that a call does. */
public final class Effect {
  private final Verb verb;
  private final Term[] operands;
  private final List<Condition> when;
  private final boolean hasConditions;
  private final boolean sometimes;
  private final String via;

  public Effect(
      Verb verb, List<Term> operands, List<Condition> when, boolean sometimes, String via) {
    this(verb, operands.toArray(new Term[operands.size()]), when, sometimes, via);
  }

  private Effect(Verb verb, Term[] operands, List<Condition> when, boolean sometimes, String via) {
    this.verb = verb;
    this.operands = operands;
    this.when = when;
    this.hasConditions = !when.isEmpty();
    this.sometimes = sometimes;
    this.via = via;
  }

  /** An effect that always happens. */
  public static Effect of(Verb verb, Term... operands) {
    return new Effect(verb, operands, List.of(), false, "");
  }

  public Verb verb() {
    return verb;
  }

  public List<Term> operands() {
    return List.of(operands);
  }

  public int operandCount() {
    return operands.length;
  }

  public Term operand(int index) {
    return operands[index];
  }

  /** The conditions that all hold whenever it happens. */
  public List<Condition> when() {
    return when;
  }

  public boolean hasConditions() {
    return hasConditions;
  }

  /** Whether it may also not happen although its conditions hold. */
  public boolean sometimes() {
    return sometimes;
  }

  /** The calls through which it happens, for messages; empty if the method itself does it. */
  public String via() {
    return via;
  }

  public boolean isUnconditional() {
    return !hasConditions && !sometimes;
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
      if (!condition.saysExists() || !operands().contains(condition.subject())) {
        return false;
      }
    }
    return !sometimes;
  }

  /** Whether two effects differ in nothing but the call chains that they quote. */
  boolean saysTheSameAs(Effect other) {
    return verb == other.verb
        && sometimes == other.sometimes
        && Arrays.equals(operands, other.operands)
        && when.equals(other.when);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Effect effect && saysTheSameAs(effect) && via.equals(effect.via);
  }

  @Override
  public int hashCode() {
    return Objects.hash(verb, Arrays.hashCode(operands), when, sometimes, via);
  }
}
