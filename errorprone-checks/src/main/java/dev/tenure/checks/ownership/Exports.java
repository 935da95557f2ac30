package dev.tenure.checks.ownership;

import dev.tenure.checks.census.Census;
import dev.tenure.checks.census.Code;
import dev.tenure.checks.contract.Contract;
import dev.tenure.checks.contract.Effect;
import dev.tenure.checks.contract.Term;
import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.contract.TypeFacts;
import dev.tenure.checks.contract.Verb;
import dev.tenure.checks.custody.Families;
import dev.tenure.checks.custody.Program;
import dev.tenure.checks.custody.Summary;
import dev.tenure.checks.javac.MethodInfo;
import dev.tenure.checks.javac.TypeInfo;
import dev.tenure.checks.models.ModelWriter;

/**
 * Chooses the contracts about ownership that other compiles get to read. A method with no entry is
 * unknown there, and the unknown is silent, so leaving one out can only hide a fault.
 */
final class Exports {
  private final Program program;
  private final Census census;
  private final Library library;
  private final Summaries summaries;
  private final CleanUps cleanUps;

  Exports(Program program, Census census, Library library, Summaries summaries, CleanUps cleanUps) {
    this.program = program;
    this.census = census;
    this.library = library;
    this.summaries = summaries;
    this.cleanUps = cleanUps;
  }

  /**
   * Adds the entries of a class to its model.
   *
   * @param superAcquires whether the constructor of a compiled superclass acquires something
   */
  void write(TypeInfo type, boolean superAcquires, ModelWriter model) {
    boolean isOwner = isOwner(type);
    for (Code code : census.in(type)) {
      MethodInfo method = code.method;
      if (method == null || code.isPrivate()) {
        continue;
      }
      boolean takesResource = takesResource(method);
      boolean mayAcquire = summaries.hasRun(code) || (code.isConstructor() && superAcquires);
      if ((isOwner || takesResource || mayAcquire) && library.declared(method) == null) {
        Summary summary = program.callOf(method, code.isConstructor() ? type : null, true, true);
        Contract contract = summary.contract();
        if (summary.isInferred()
            && (isOwner
                || handlesResource(contract, type)
                || (takesResource && !adoptsArgument(contract)))) {
          model.addOwnership(method.member(), contract);
        }
      }
    }
  }

  /**
   * Whether a class needs clean-up, and does not just inherit all that it acquires and releases.
   */
  private boolean isOwner(TypeInfo type) {
    if (cleanUps.isConcerned(type)) {
      for (Code code : census.in(type)) {
        // The agenda has run each body that acquires or releases, so no other need be run.
        if (summaries.hasRun(code) && handlesResource(summaries.of(code).contract(), type)) {
          return !cleanUps.releasedFieldsOf(type).isEmpty();
        }
      }
    }
    return false;
  }

  private boolean takesResource(MethodInfo method) {
    for (TypeFacts parameter : method.parameters()) {
      if (parameter instanceof TypeInfo type && (isDisposable(type) || isOwner(type))) {
        return true;
      }
    }
    return false;
  }

  private static boolean isDisposable(TypeInfo type) {
    return type.has(Trait.NEEDS_CLEANUP) && !type.isSubtypeOf("java.lang.AutoCloseable");
  }

  /** Whether a method of a class acquires or releases, other than in the statics of another. */
  private static boolean handlesResource(Contract contract, TypeInfo type) {
    for (Effect effect : contract.effects()) {
      if (Seeds.acquiresOrReleases(effect)) {
        Term subject = effect.operand(0);
        boolean isRemote =
            subject.root() == Term.Root.STATIC && !subject.name().equals(type.name());
        boolean isLatent =
            effect.verb() == Verb.ACQUIRES && effect.operand(1).name().equals(Families.LATENT);
        if (!isRemote && !isLatent) {
          return true;
        }
      }
    }
    return false;
  }

  /** That is what a method with no entry is taken to do. */
  private static boolean adoptsArgument(Contract contract) {
    for (Effect effect : contract.effects()) {
      if (effect.verb() == Verb.ADOPTS && effect.operand(0).root() == Term.Root.ARGUMENT) {
        return true;
      }
    }
    return false;
  }
}
