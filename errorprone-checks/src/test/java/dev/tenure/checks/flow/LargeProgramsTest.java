package dev.tenure.checks.flow;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenure.checks.testing.Finding;
import dev.tenure.checks.testing.Javac;
import org.junit.jupiter.api.Test;

class LargeProgramsTest {
  @Test
  void findsAFaultAtTheEndOfFiveThousandStatements() {
    Javac.of(LargePrograms.method(5_000)).assertMarked();
  }

  @Test
  void followsAThousandCallsAndQuotesTheEndsOfTheChain() {
    assertThat(Javac.of(LargePrograms.chain(1_000)).assertMarked().message())
        .contains("end0() -> end1() -> end2() -> ... -> end1000() -> pool.reset()");
  }

  @Test
  void skipsAMethodPastTheLimitWithAWarningThatNamesIt() {
    assertThat(Javac.of(LargePrograms.tangle(4)).compile().message()).contains("[UseAfterReclaim]");
    assertThat(Javac.of(LargePrograms.tangle(30)).compile().findings())
        .singleElement()
        .matches(finding -> !finding.isError())
        .extracting(Finding::message)
        .asString()
        .contains("'tangled' was not checked, because its conditions take more than 4000000 steps");
  }
}
