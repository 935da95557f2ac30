package dev.tenure.survey;

import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import org.junit.jupiter.api.Test;

class SurveyTest {
  @Test
  void findingsAreToldFromSignsOfUncheckedCode() {
    List<Finding> findings =
        Finding.parse(
            """
            a/A.java:3: error: [UseAfterReclaim] 'v' is used after it was freed
                freed at A.java:2: pool.free(v)
            a/A.java:9: warning: [PossibleUseAfterReclaim] 'big' was not checked, because it is large
            a/B.java:1: error: An unhandled exception was thrown by the Error Prone plugin.
            warning: [Tenure] cannot write the inferred contracts of B
            a/B.java:4: warning: [removal] finalize() has been deprecated
            Note: Some input files use unchecked or unsafe operations.
            2 errors
            """);

    assertThat(findings)
        .extracting(Finding::file, Finding::line, Finding::isTenure, Finding::isFailure)
        .containsExactly(
            tuple("a/A.java", 3, true, false),
            tuple("a/A.java", 9, true, true),
            tuple("a/B.java", 1, false, true),
            tuple("", 0, false, true),
            tuple("a/B.java", 4, false, false));
    assertThat(findings.getFirst().text()).endsWith("pool.free(v)");
    assertThat(findings.getLast().text()).hasLineCount(1);
  }

  @Test
  void aScanDiffersFromABuildByItsWordsAndNotByItsLayout() {
    String finding =
        "a/A.java:3: error: [UseAfterReclaim] late\n  v.x();\n  ^\n    freed at A.java:2\n";
    List<Finding> built = Finding.parse(finding + "  Did you mean 'w.x();'?\n1 error\n");
    List<Finding> scanned = Finding.parse("./" + finding + "Read 1 file, 1 fully resolved\n");

    assertThat(scanned).extracting(Finding::file).containsExactly("a/A.java");
    assertThat(Comparison.differences(scanned, built)).isEmpty();
    assertThat(Comparison.differences(List.of(), built)).hasSize(1);
    assertThat(Comparison.differences(Finding.parse(finding.replace(":2", ":1")), built))
        .hasSize(2);
  }

  @Test
  void eachCheckerGetsOnlyItsOwnPlugin() {
    List<String> jars = List.of("guava.jar", "nullaway.jar", "tenure-errorprone-checks.jar");
    assertThat(jars).filteredOn(Checker.NONE::needs).containsExactly("guava.jar");
    assertThat(jars).filteredOn(Checker.NULLAWAY::needs).containsExactly("guava.jar", jars.get(1));
    assertThat(jars).filteredOn(Checker.TENURE::needs).containsExactly("guava.jar", jars.get(2));
  }

  @Test
  void theMedianOfAnEvenCountLiesBetweenTheMiddleTwo() {
    assertThat(Overhead.median(List.of(ofSeconds(9), ofSeconds(1), ofSeconds(2)))).isEqualTo(2);
    assertThat(Overhead.median(List.of(ofSeconds(2), ofSeconds(1)))).isEqualTo(1.5);
  }

  @Test
  void aWrongWordIsNamed() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Survey.run(List.of("home", "findings", "jme"), System.out))
        .withMessageContainingAll("'jme' is no project", "jme3-core");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Survey.run(List.of("home", "find"), System.out))
        .withMessageContaining("'find' is no command");
  }
}
