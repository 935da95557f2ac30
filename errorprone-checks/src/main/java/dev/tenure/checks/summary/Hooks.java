package dev.tenure.checks.summary;

import dev.tenure.checks.contract.Callee;
import dev.tenure.checks.contract.Contract;
import dev.tenure.checks.contract.Contracts;
import dev.tenure.checks.contract.Effect;
import dev.tenure.checks.contract.Term;
import dev.tenure.checks.contract.TypeFacts;
import dev.tenure.checks.contract.Verb;
import dev.tenure.checks.javac.MethodInfo;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The contracts for a method that calls hooks: methods of its own object that a subclass overrides.
 * What an override frees, the call may free. Only subclasses in the same file count, so that every
 * build sees the same ones.
 */
final class Hooks implements Contracts {
  private final Contracts contracts;
  private final Map<MethodInfo, List<Unit>> overrides = new HashMap<>();

  private Hooks(Contracts contracts) {
    this.contracts = contracts;
  }

  /** The hooks among the callees of a unit, or null if there are none. */
  static @Nullable Hooks among(
      List<MethodInfo> callees, List<Unit> ofSubclasses, Contracts contracts) {
    if (ofSubclasses.isEmpty()) {
      return null;
    }
    Hooks hooks = new Hooks(contracts);
    for (MethodInfo callee : new LinkedHashSet<>(callees)) {
      for (Unit unit : ofSubclasses) {
        MethodInfo method = unit.method;
        if (method != null
            && method.name().equals(callee.name())
            && method.overridden().contains(callee.element())) {
          hooks.overrides.computeIfAbsent(callee, key -> new ArrayList<>()).add(unit);
        }
      }
    }
    return hooks.overrides.isEmpty() ? null : hooks;
  }

  /** The overrides of a method, which must be solved before their callers. */
  List<Unit> overridesOf(MethodInfo hook) {
    return overrides.getOrDefault(hook, List.of());
  }

  boolean mayEndALoan() {
    for (MethodInfo hook : overrides.keySet()) {
      if (!endings(hook).isEmpty()) {
        return true;
      }
    }
    return false;
  }

  private List<Effect> endings(MethodInfo hook) {
    List<Effect> endings = new ArrayList<>();
    for (Unit override : overridesOf(hook)) {
      Contract contract = Objects.requireNonNullElse(override.contract, Contract.NOTHING);
      for (Effect effect : contract.effects()) {
        if ((effect.verb() == Verb.FREES || effect.verb() == Verb.RECLAIMS)
            && effect.isCertain()
            && effect.operand(0).isDefinite()
            && !replaces(contract, effect.operand(0))) {
          endings.add(
              new Effect(effect.verb(), effect.operands(), effect.when(), true, effect.via()));
        }
      }
    }
    return endings;
  }

  private static boolean replaces(Contract contract, Term place) {
    for (Effect effect : contract.effects()) {
      if (effect.verb() == Verb.STORES && effect.operand(1).equals(place)) {
        return true;
      }
    }
    return false;
  }

  @Override
  public Contract onThis(Callee callee) {
    return of(callee).plus(new Contract(endings(((MethodInfo) callee).plain())));
  }

  @Override
  public Contract of(Callee callee) {
    return contracts.of(callee);
  }

  @Override
  public @Nullable TypeFacts typeNamed(String name) {
    return contracts.typeNamed(name);
  }

  @Override
  public @Nullable Callee resetOf(TypeFacts type) {
    return contracts.resetOf(type);
  }

  @Override
  public TypeFacts anyType() {
    return contracts.anyType();
  }
}
