package dev.tenure.checks.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * What one run of javac gave.
 *
 * @param sources the text of each source, by its path below the source root
 * @param findings what Tenure's checks reported
 * @param others every other error and warning
 * @param output the folder of the classes and the generated sources
 */
public record Result(
    Map<String, String> sources, List<Finding> findings, List<Finding> others, Path output) {
  /** The errors that are not findings: compile errors, crashes and faults of configuration. */
  public List<Finding> otherErrors() {
    return others.stream().filter(Finding::isError).toList();
  }

  /** Asserts one finding on each line marked {@code // BUG: Name}, and none elsewhere. */
  public Result assertMarked() {
    assertThat(findings)
        .filteredOn(finding -> !sources.containsKey(finding.file()))
        .as("findings in generated code")
        .isEmpty();
    Marks.verify(sources, findings, false);
    return this;
  }

  /** The message of the only finding. */
  public String message() {
    assertThat(findings).hasSize(1);
    return findings.get(0).message();
  }
}
