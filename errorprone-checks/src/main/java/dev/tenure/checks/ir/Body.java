package dev.tenure.checks.ir;

import dev.tenure.checks.contract.TypeFacts;
import java.util.List;

/**
 * A lowered method and the lambdas in it, which share its registers.
 *
 * @param types the static type of each register
 * @param names the variable that each register holds, or empty for a temporary
 */
public record Body(
    Routine main, List<Routine> lambdas, List<TypeFacts> types, List<String> names, Site site) {

  /** The register of {@code this}. */
  public static final int THIS = 0;

  /** The register that gives a new number, text or boolean each time that it is read. */
  public static final int UNKNOWN = 1;
}
