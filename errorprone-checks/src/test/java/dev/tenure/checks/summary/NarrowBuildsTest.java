package dev.tenure.checks.summary;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenure.checks.testing.Cases;
import dev.tenure.checks.testing.Folders;
import dev.tenure.checks.testing.Javac;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Where no lender lends just any object, less is analysed. No finding may be lost by that. */
class NarrowBuildsTest {
  private static final Path HELPERS = Path.of("src/test/resources/narrow/Helpers.java");
  private static final Path CALLERS = Path.of("src/test/resources/narrow/Callers.java");

  @Test
  void loansAreFollowedThroughCodeThatNamesNoLender() {
    Javac.of().files(HELPERS).files(CALLERS).narrow().assertMarked();
  }

  @Test
  void theFullAnalysisAgrees() {
    Javac.of().files(HELPERS).files(CALLERS).withoutTenure().assertMarked();
  }

  @Test
  void theCallerAloneGetsTheSameFindings() {
    Path classes = Javac.of().files(HELPERS).narrow().compile().output();
    Javac.of().files(CALLERS).classPath(classes).narrow().assertMarked();
  }

  @Test
  void nothingIsSaidOfAListThatCannotHoldALoan() {
    String model = "Helpers$Batch.tenure";
    assertThat(Javac.of().files(HELPERS).withoutTenure().compile().output().resolve(model))
        .content()
        .contains("this.names");
    assertThat(Javac.of().files(HELPERS).narrow().compile().output().resolve(model))
        .content()
        .contains("this.parts")
        .doesNotContain("this.names");
  }

  @TestFactory
  Stream<DynamicTest> theModelsCasesHold() {
    Cases cases = Cases.withoutTenure().configure(Javac::narrow);
    for (Path file : Folders.find(Path.of("src/test/resources/models/cases"), ".java")) {
      String source = Folders.read(file);
      if (!source.contains("com.badlogic")) {
        cases.add(file.getFileName().toString(), source);
      }
    }
    return cases.tests();
  }
}
