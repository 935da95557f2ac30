package dev.tenure.checks.ir;

import com.sun.source.tree.ClassTree;
import dev.tenure.checks.contract.Callee;
import dev.tenure.checks.contract.TypeFacts;
import java.util.List;

/**
 * A lowered method and the lambdas in it, which share its registers.
 *
 * @param types the static type of each register
 * @param names the variable that each register holds, or empty for a temporary
 * @param callees the methods that it calls or refers to
 * @param classes the local and anonymous classes that it declares
 */
public record Body(
    Routine main,
    List<Routine> lambdas,
    List<TypeFacts> types,
    List<String> names,
    List<Callee> callees,
    List<ClassTree> classes,
    Site site) {
  /** The register of {@code this}. */
  public static final int THIS = 0;
}
