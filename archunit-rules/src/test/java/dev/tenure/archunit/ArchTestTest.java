package dev.tenure.archunit;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.junit.AnalyzeClasses;
import com.tngtech.archunit.junit.ArchTest;
import com.tngtech.archunit.lang.ArchRule;
import dev.tenure.archunit.example.Game;

/** The rules under ArchUnit's own JUnit 5 engine. */
@AnalyzeClasses(packagesOf = Game.class)
class ArchTestTest {
  private static final EngineArchitecture ENGINE =
      EngineArchitecture.builder().entryPoints(Game.class).build();

  @ArchTest static final ArchRule CONTRACT = ENGINE.allRules();

  @ArchTest static final ArchRule HEADLESS = ENGINE.headless(Game.class);

  @ArchTest
  static void theSameClassesCanFail(JavaClasses classes) {
    ArchRule ownApi =
        EngineArchitecture.builder()
            .role(Role.PLATFORM_API, "dev.tenure.engine..")
            .build()
            .platformIsolation();
    assertThatThrownBy(() -> ownApi.check(classes)).hasMessageContaining("Game.main");
  }
}
