package dev.tenure.checks.bugpatterns;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenure.checks.testing.Finding;
import dev.tenure.checks.testing.Javac;
import dev.tenure.checks.testing.Result;
import org.junit.jupiter.api.Test;

class TenureAloneTest {
  private static final String GAME =
      """
      class Game {
        static dev.tenure.engine.EngineContext context; // BUG: GlobalSubsystem

        void fail() {
          new IllegalStateException();
        }
      }
      """;

  private static Result run(String... flags) {
    return Javac.of(GAME).plugin("-Xplugin:Tenure").errorProne(flags).run();
  }

  @Test
  void errorPronesOwnChecksAreOffUnlessNamed() {
    assertThat(run().assertMarked().others()).isEmpty();
    assertThat(run("-XepDisableAllChecks", "-Xep:DeadException").assertMarked().others())
        .extracting(Finding::check)
        .containsExactly("DeadException");
  }

  @Test
  void errorPronesFlagsApply() {
    assertThat(run("-Xep:GlobalSubsystem:OFF").findings()).isEmpty();
    assertThat(run("-XepAllErrorsAsWarnings").findings())
        .singleElement()
        .matches(f -> !f.isError());
  }
}
