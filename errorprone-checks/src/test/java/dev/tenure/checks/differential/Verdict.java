package dev.tenure.checks.differential;

import static java.util.stream.Collectors.joining;

import dev.tenure.checks.testing.Finding;
import java.util.List;
import java.util.Set;

/**
 * What the checks and checked mode said of one program.
 *
 * @param trap the first run that trapped and where, or empty
 * @param runs how many runs that took
 */
record Verdict(Program program, List<Finding> findings, String trap, int runs) {
  /** The findings that can explain a trap. */
  private static final Set<String> LIFETIME =
      Set.of("UseAfterReclaim", "PossibleUseAfterReclaim", "BorrowEscapes");

  /** Errors are lowered to warnings so that classes are written, which leaves only their names. */
  private static final Set<String> WARNINGS =
      Set.of("PossibleUseAfterReclaim", "SharedAllocator", "ScratchOverflow");

  enum Kind {
    CAUGHT,
    CAUGHT_BY_WARNING,
    MISSED,
    SILENT,
    WARNED,
    FALSE_ERROR
  }

  boolean traps() {
    return !trap.isEmpty();
  }

  Kind kind() {
    List<Finding> counted =
        findings.stream()
            .filter(finding -> !traps() || (LIFETIME.contains(finding.check()) && !isSkip(finding)))
            .toList();
    if (counted.isEmpty()) {
      return traps() ? Kind.MISSED : Kind.SILENT;
    } else if (counted.stream().allMatch(finding -> WARNINGS.contains(finding.check()))) {
      return traps() ? Kind.CAUGHT_BY_WARNING : Kind.WARNED;
    }
    return traps() ? Kind.CAUGHT : Kind.FALSE_ERROR;
  }

  private static boolean isSkip(Finding finding) {
    return finding.message().contains("was not checked");
  }

  boolean disagrees() {
    return kind() == Kind.MISSED || kind() == Kind.FALSE_ERROR;
  }

  String report() {
    String said =
        findings.stream()
            .map(finding -> finding.toString().lines().findFirst().orElseThrow() + "\n")
            .collect(joining());
    return "seed %d: %s %s\n%s%s".formatted(program.seed(), kind(), trap, said, program.text());
  }
}
