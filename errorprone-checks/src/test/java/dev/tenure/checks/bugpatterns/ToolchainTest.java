package dev.tenure.checks.bugpatterns;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.errorprone.bugpatterns.BugChecker;
import dev.tenure.checks.testing.Javac;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.ServiceLoader;
import org.junit.jupiter.api.Test;

class ToolchainTest {
  @Test
  void theTestsRunUnderTheErrorProneThatTheBuildAskedFor() throws IOException {
    for (String name : List.of("VisitorState", "ErrorProneJavacPlugin")) {
      assertThat(
              Collections.list(
                  getClass()
                      .getClassLoader()
                      .getResources("com/google/errorprone/" + name + ".class")))
          .singleElement()
          .asString()
          .contains("-" + System.getProperty("expected.errorprone") + ".jar!");
    }
  }

  @Test
  void theTestsRunOnTheJdkThatTheBuildAskedFor() {
    assertThat(Math.min(Runtime.version().feature(), 25))
        .isEqualTo(Integer.getInteger("expected.jdk"));
  }

  @Test
  void everyCheckIsRegistered() {
    assertThat(
            ServiceLoader.load(BugChecker.class).stream()
                .map(ServiceLoader.Provider::type)
                .filter(TenureCheck.class::isAssignableFrom)
                .map(Class::getSimpleName))
        .containsExactlyInAnyOrderElementsOf(Javac.CHECKS);
  }
}
