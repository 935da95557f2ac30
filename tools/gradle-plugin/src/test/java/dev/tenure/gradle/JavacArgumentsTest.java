package dev.tenure.gradle;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.util.List;
import org.junit.jupiter.api.Test;

class JavacArgumentsTest {
  private static List<String> plugins(String... users) {
    return JavacArguments.withChecks(List.of(users), List.of("-XepOpt:Tenure:RequireContracts"))
        .stream()
        .filter(argument -> argument.startsWith("-Xplugin:"))
        .toList();
  }

  @Test
  void withoutErrorProneOnlyTenuresChecksRun() {
    assertThat(plugins("-parameters", "-Xplugin:Manifold"))
        .containsExactly("-Xplugin:Manifold", "-Xplugin:Tenure -XepOpt:Tenure:RequireContracts");
  }

  @Test
  void theUsersErrorProneIsJoined() {
    assertThat(plugins("-Xplugin:ErrorProne -Xep:NullAway:ERROR"))
        .containsExactly("-Xplugin:ErrorProne -Xep:NullAway:ERROR -XepOpt:Tenure:RequireContracts");
  }

  @Test
  void turningErrorPronesChecksOffLeavesTenuresOn() {
    assertThat(plugins("-Xplugin:ErrorProne -XepDisableAllChecks -Xep:NullAway"))
        .singleElement()
        .asString()
        .startsWith("-Xplugin:Tenure -XepDisableAllChecks -Xep:NullAway");
  }

  @Test
  void aPathSurvivesSplittingAtSpacesAndCommas() {
    assertThat(JavacArguments.option("Models", new File("my game/a,b.model")))
        .startsWith("-XepOpt:Tenure:Models=file:/")
        .endsWith("/my%20game/a%2Cb.model");
  }
}
