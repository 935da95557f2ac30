package dev.tenure.checks.differential;

import dev.tenure.checks.testing.Folders;
import java.nio.file.Path;
import java.util.List;

/** The seeds on which the checks are known to be wrong, each filed under its cause. */
final class KnownLimits {
  private static final Path FILE = Path.of("src/test/resources/differential/known-limits.txt");

  private KnownLimits() {}

  /** Whether a line of the form {@code KIND cause: seed seed …} lists the verdict. */
  static boolean explain(Verdict verdict) {
    String seed = Long.toString(verdict.program().seed());
    return Folders.read(FILE)
        .lines()
        .filter(line -> line.startsWith(verdict.kind() + " "))
        .anyMatch(line -> List.of(line.substring(line.indexOf(':')).split(" ")).contains(seed));
  }
}
