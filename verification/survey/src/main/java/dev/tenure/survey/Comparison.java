package dev.tenure.survey;

import java.io.IOException;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;

/** Holds the scanner to the findings of a build with Error Prone. */
final class Comparison {
  private Comparison() {}

  /** Prints what only one of them reports, and tells whether they agree. */
  static boolean agree(Project project, List<Finding> scanned, List<String> flags, PrintStream out)
      throws IOException, InterruptedException {
    List<Finding> built =
        new Javac(project, flags)
            .withErrorProne(Checker.TENURE).findings().stream()
                .filter(finding -> finding.isTenure() || finding.isFailure())
                .toList();
    List<String> differences = differences(scanned, built);
    differences.forEach(out::println);
    out.printf("== %s: %d differences from Error Prone%n", project.name(), differences.size());
    return differences.isEmpty();
  }

  static List<String> differences(List<Finding> scanned, List<Finding> built) {
    List<String> unmatched = new ArrayList<>(built.stream().map(Finding::wording).toList());
    List<String> differences = new ArrayList<>();
    for (Finding finding : scanned) {
      if (!unmatched.remove(finding.wording())) {
        differences.add("Only the scanner: " + finding.wording());
      }
    }
    unmatched.forEach(finding -> differences.add("Only Error Prone: " + finding));
    return differences;
  }
}
