package dev.tenure.scan.report;

import dev.tenure.checks.suite.Check;
import dev.tenure.scan.analysis.Issue;
import dev.tenure.scan.analysis.LookAlike;
import dev.tenure.scan.analysis.Result;
import dev.tenure.scan.libraries.Libraries;
import dev.tenure.scan.sources.Project;
import dev.tenure.scan.sources.TextFiles;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Says what a scan saw, so that a user can tell clean code from code that was not understood. */
public final class Summary {
  private static final int SHORT_LIST = 8;

  private final int longestList;
  private final StringBuilder text = new StringBuilder();

  private Summary(boolean complete) {
    this.longestList = complete ? Integer.MAX_VALUE : SHORT_LIST;
  }

  /** The summary. Unless it is to be complete, long lists lose their ends. */
  public static String of(Scan scan, boolean complete) {
    Summary summary = new Summary(complete);
    summary.files(scan.project(), scan.result());
    summary.libraries(scan.libraries(), scan.result());
    if (complete) {
      summary.list("Not fully resolved, with the first cause", scan.result().unresolved());
    }
    summary.list("About the models", scan.result().notices());
    summary.allocations(scan.result());
    summary.lookAlikes(scan.result().lookAlikes());
    summary.list("Skipped", scan.result().skipped());
    summary.findings(scan.result());
    return Words.printable(summary.text.toString());
  }

  private void files(Project project, Result result) {
    int read = project.sources().size();
    int resolved = result.resolved().size();
    line(
        "Read %s, %s fully resolved (%d%%)."
            .formatted(Words.count(read, "file"), Words.number(resolved), 100L * resolved / read));
    if (project.testsLeftOut() > 0) {
      line("Left out " + Words.count(project.testsLeftOut(), "test file") + "; --tests adds them.");
    }
    list("Left out, larger than " + TextFiles.LIMIT_IN_MIB + " MiB", project.tooLarge());
    list("Left out, not valid Java " + Runtime.version().feature(), result.unparsed());
  }

  private void libraries(Libraries libraries, Result result) {
    if (libraries.classPath().isEmpty()) {
      line("Libraries: none.");
    }
    list("Libraries", libraries.found());
    list("Libraries taken in a default version or the nearest release", libraries.assumed());
    list("Libraries not found", libraries.missing());
    list("Could not be read", libraries.malformed());
    list(
        "Packages not found, so code that uses them is unknown",
        largestFirst(result.missingPackages())
            .map(name -> name.getKey() + ", in " + Words.count(name.getValue(), "file"))
            .toList());
  }

  private void allocations(Result result) {
    if (result.allocations().isEmpty()) {
      line(
          result.missingPackages().isEmpty()
              ? "Followed no allocation: this code uses no allocator that Tenure knows."
              : "Followed no allocation, perhaps for lack of those packages.");
    }
    list(
        "Allocations followed, by allocator",
        largestFirst(result.allocations())
            .map(allocator -> allocator.getKey() + ": " + allocator.getValue())
            .toList());
  }

  private void lookAlikes(List<LookAlike> pools) {
    if (pools.isEmpty()) {
      return;
    }
    list(
        "Not followed, but like a home-made pool",
        pools.stream().map(pool -> pool.name() + " at " + pool.place()).toList());
    line("To have such a pool checked, save this as a file, correct it, and name it with --model:");
    line("\ntenure-model 1\n");
    pools.stream().limit(longestList).map(LookAlike::model).distinct().forEach(this::line);
  }

  private static Stream<Map.Entry<String, Integer>> largestFirst(Map<String, Integer> counts) {
    return counts.entrySet().stream()
        .sorted(
            Map.Entry.<String, Integer>comparingByValue(Comparator.reverseOrder())
                .thenComparing(Map.Entry.comparingByKey()));
  }

  private void findings(Result result) {
    List<String> counts = new ArrayList<>();
    countsOf(result.issues()).forEach((check, count) -> counts.add(count + " " + check.id()));
    if (result.accepted() > 0) {
      line("The baseline accepts " + Words.count(result.accepted(), "finding") + ".");
    }
    line(
        counts.isEmpty()
            ? "No findings."
            : Words.count(result.issues().size(), "finding")
                + ": "
                + String.join(", ", counts)
                + ".");
  }

  static Map<Check, Integer> countsOf(List<Issue> issues) {
    Map<Check, Integer> counts = new EnumMap<>(Check.class);
    issues.forEach(issue -> counts.merge(issue.check(), 1, Integer::sum));
    return counts;
  }

  private void list(String title, List<?> items) {
    if (items.isEmpty()) {
      return;
    }
    line(title + " (" + items.size() + "):");
    items.stream().limit(longestList).forEach(item -> line("  " + item));
    if (items.size() > longestList) {
      line("  and " + (items.size() - longestList) + " more; --verbose lists them");
    }
  }

  private void line(String content) {
    text.append(content).append('\n');
  }
}
