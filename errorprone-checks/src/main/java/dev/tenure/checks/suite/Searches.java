package dev.tenure.checks.suite;

import com.sun.source.tree.CompilationUnitTree;
import dev.tenure.checks.custody.Breach;
import dev.tenure.checks.declarations.Fault;
import dev.tenure.checks.declarations.GlobalSubsystems;
import dev.tenure.checks.declarations.HandleComparisons;
import dev.tenure.checks.declarations.LifetimeContracts;
import dev.tenure.checks.declarations.LostWrites;
import dev.tenure.checks.declarations.NonTrivialTypes;
import dev.tenure.checks.declarations.SharedSnapshots;
import dev.tenure.checks.declarations.StaticLenders;
import dev.tenure.checks.flow.Problem;
import dev.tenure.checks.javac.Compilation;
import dev.tenure.checks.report.BreachMessages;
import dev.tenure.checks.report.Findings;
import dev.tenure.checks.report.Fixes;
import dev.tenure.checks.report.Message;
import dev.tenure.checks.report.Messages;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Runs a check on a file. */
public final class Searches {
  private Searches() {}

  /**
   * All that a check finds in an attributed file. The caller drops what is {@linkplain
   * Suppressions#hide suppressed}, and then what the compilation {@linkplain Compilation#absorbs
   * absorbs}.
   */
  public static List<Finding> run(Check check, Compilation compilation, CompilationUnitTree file) {
    compilation.enter(file);
    List<Finding> findings = new ArrayList<>();
    for (Fault fault : compilation.quietly(run -> inDeclarations(check, run, file))) {
      findings.add(
          new Finding(check, fault.at(), new Message(fault.message(), List.of()), fault.fix()));
    }
    if (check == Check.INCOMPLETE_RESET) {
      findings.addAll(compilation.quietly(run -> ResetFindings.in(run, file)));
    }
    if (followsFlow(check) || check == Check.RESOURCE_LEAK || check == Check.WRONG_DEALLOCATOR) {
      // Loops, constructors and lambdas are visited more than once; a line gets one finding.
      Set<String> lines = new HashSet<>();
      for (Findings.Finding found : Findings.in(compilation, file)) {
        var fault = found.fault();
        if (checkOf(fault.problem()) == check && lines.add(fault.at().location())) {
          findings.add(
              new Finding(
                  check, found.path(), Messages.of(fault), Fixes.of(fault, compilation.catalog())));
        }
      }
      for (Findings.BreachFinding found : Findings.breachesIn(compilation, file)) {
        Breach breach = found.breach();
        if (checkOf(breach.kind()) == check && lines.add(breach.at().location())) {
          findings.add(new Finding(check, found.path(), BreachMessages.of(breach), breach.fix()));
        }
      }
    }
    return findings;
  }

  private static List<Fault> inDeclarations(
      Check check, Compilation run, CompilationUnitTree file) {
    return switch (check) {
      case GLOBAL_SUBSYSTEM -> run.part(GlobalSubsystems.class, GlobalSubsystems::new).in(file);
      case HANDLE_EQUALITY -> run.part(HandleComparisons.class, HandleComparisons::new).in(file);
      case LIFETIME_CONTRACT -> run.part(LifetimeContracts.class, LifetimeContracts::new).in(file);
      case LOST_WRITE -> run.part(LostWrites.class, LostWrites::new).in(file);
      case NON_TRIVIAL_FRAME_TYPE -> run.part(NonTrivialTypes.class, NonTrivialTypes::new).in(file);
      case SHARED_ALLOCATOR -> StaticLenders.in(file, run.catalog());
      case SHARED_SNAPSHOT -> run.part(SharedSnapshots.class, SharedSnapshots::new).in(file);
      default -> List.of();
    };
  }

  private static boolean followsFlow(Check check) {
    for (Problem problem : Problem.values()) {
      if (checkOf(problem) == check) {
        return true;
      }
    }
    return false;
  }

  private static Check checkOf(Breach.Kind kind) {
    return switch (kind) {
      case DROPPED,
          SKIPPED,
          SKIPPED_SOMETIMES,
          SUPER_SKIPPED,
          NO_CLEAN_UP,
          OVERWRITTEN,
          REMOVED,
          NOT_FOLLOWED ->
          Check.RESOURCE_LEAK;
      case USED_AFTER_RELEASE, RELEASED_TWICE, RELEASED_WHILE_KEPT, RELEASES_SHARED ->
          Check.USE_AFTER_RECLAIM;
      case POSSIBLY_USED_AFTER_RELEASE, LEFT_IN_COLLECTION -> Check.POSSIBLE_USE_AFTER_RECLAIM;
      case WRONG_FAMILY -> Check.WRONG_DEALLOCATOR;
    };
  }

  private static Check checkOf(Problem problem) {
    return switch (problem) {
      case USED_AFTER_RECLAIM, USED_AFTER_FREE, FREED_TWICE, LENDER_PASSED_TWICE ->
          Check.USE_AFTER_RECLAIM;
      case POSSIBLY_USED_AFTER_RECLAIM,
          POSSIBLY_USED_AFTER_FREE,
          LEFT_IN_COLLECTION,
          TOO_LARGE,
          CRASHED ->
          Check.POSSIBLE_USE_AFTER_RECLAIM;
      case RETURNED_DEAD, THROWN_DEAD, LEFT_DEAD, STORED, CAPTURED -> Check.BORROW_ESCAPES;
      case UNCHECKED, TESTED_TOO_LITTLE, KNOWN_FAILED -> Check.UNCHECKED_ALLOCATION;
      case STALE_HANDLE, HANDLE_FREED_TWICE -> Check.STALE_HANDLE;
      case OUTSIDE_FRAME, UNBALANCED, OUT_OF_ORDER -> Check.ALLOCATOR_PROTOCOL;
      case INVALID_ARGUMENT -> Check.INVALID_ALLOCATOR_ARGUMENT;
      case USED_IN_PARALLEL, USED_BY_TWO_TASKS, USED_ON_ANOTHER_THREAD -> Check.SHARED_ALLOCATOR;
      case OVER_CAPACITY, GROWS_IN_LOOP, GROWS_WITH_DATA, SIZE_IS_PRODUCT -> Check.SCRATCH_OVERFLOW;
    };
  }
}
