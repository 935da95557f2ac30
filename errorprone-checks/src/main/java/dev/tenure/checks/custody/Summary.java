package dev.tenure.checks.custody;

import dev.tenure.checks.contract.Contract;
import dev.tenure.checks.contract.Term;
import java.util.Map;
import java.util.Set;

/**
 * What a call does with resources.
 *
 * @param drops the fields, by path, whose values it loses unless its caller has seen to them
 * @param isInferred whether it comes from a body. Its paths then all mean the state before the
 *     call, where a model's effects happen one after the other.
 * @param byHooks the fields that some override always releases, and leaves no sign of that
 */
public record Summary(
    Contract contract, Map<Term, Drop> drops, boolean isInferred, Set<Term> byHooks) {
  public static final Summary NOTHING = modelled(Contract.NOTHING);

  public Summary(Contract contract, Map<Term, Drop> drops, boolean isInferred) {
    this(contract, drops, isInferred, Set.of());
  }

  public static Summary modelled(Contract contract) {
    return new Summary(contract, Map.of(), false);
  }

  public static Summary inferred(Contract contract) {
    return new Summary(contract, Map.of(), true);
  }
}
