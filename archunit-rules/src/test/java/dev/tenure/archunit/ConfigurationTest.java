package dev.tenure.archunit;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.simpleName;
import static dev.tenure.archunit.Twins.violations;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.lang.ArchRule;
import dev.tenure.archunit.internal.roles.Tenure;
import dev.tenure.engine.Phase;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class ConfigurationTest {
  @interface Managed {}

  interface Service {}

  @Managed
  static class Audio implements Service {}

  static class Hud {
    static Audio audio;
  }

  private static final JavaClasses MENU = Fixture.compile("class Menu {}").classes();

  private static EngineArchitecture.Builder builder() {
    return EngineArchitecture.builder();
  }

  private static List<ArchRule> rules(EngineArchitecture engine) {
    return List.of(
        engine.contextAccess(),
        engine.moduleIsolation(),
        engine.phaseOrder(),
        engine.wiring(),
        engine.rhiOnlyGpuCalls(),
        engine.headlessFallback(),
        engine.platformIsolation(),
        engine.headless("game.Menu"),
        engine.allRules());
  }

  @Test
  void aRoleIsSetByTypeAnnotationNameOrPredicate() {
    JavaClasses classes = new ClassFileImporter().importClasses(Audio.class, Hud.class);
    assertThat(violations(builder().build().contextAccess(), classes)).isEmpty();
    for (EngineArchitecture.Builder builder :
        List.of(
            builder().role(Role.SUBSYSTEM, Service.class),
            builder().role(Role.SUBSYSTEM, Managed.class),
            builder().role(Role.SUBSYSTEM, Service.class.getCanonicalName()),
            builder().role(Role.SUBSYSTEM, simpleName("Audio")))) {
      assertThat(violations(builder.build().contextAccess(), classes))
          .singleElement()
          .asString()
          .contains("Hud.audio");
    }
  }

  @Test
  void aRoleIsSetByPackage() {
    new Twins(builder().role(Role.SUBSYSTEM, "..services..").build().contextAccess(), "")
        .catches(
            """
            class Hud { static [[Audio ## Audio.Clip]] held; }
            //// services
            public class Audio { public static class Clip {} }
            """,
            "game.Hud.held");
  }

  @Test
  void anUnusualUpdateMethodIsNamed() {
    new Twins(
            builder()
                .role(Role.SYSTEM, "game.Job")
                .role(Role.MANAGER, "game.Jobs")
                .updateMethods("work")
                .build()
                .phaseOrder(),
            "")
        .catches(
            """
            interface Job { void work(); void rest(); }
            class Jobs { void all(Job job) { job.work(); } }
            class Cheat { void one(Job job) { job.[[work ## rest]](); } }
            """,
            "game.Cheat.one");
  }

  @Test
  void rulesWithNothingToLookAtPass() {
    for (ArchRule rule : rules(builder().libGdx().jMonkeyEngine().build())) {
      assertThat(violations(rule, MENU)).isEmpty();
    }
  }

  @Test
  void anEmptyImportFailsEveryRule() {
    JavaClasses none = new ClassFileImporter().importPackages("no.such.game");
    for (ArchRule rule : rules(builder().build())) {
      assertThatThrownBy(() -> rule.allowEmptyShould(true).check(none))
          .isInstanceOf(AssertionError.class)
          .hasMessageContaining("No classes were imported");
    }
  }

  @Test
  void aNameThatMatchesNothingFailsAndIsQuoted() {
    for (Role role : Role.values()) {
      EngineArchitecture engine = builder().role(role, "..mispelt..").build();
      ArchRule rule = role == Role.CLIENT_API ? engine.headless("game.Menu") : engine.allRules();
      assertThatThrownBy(() -> rule.check(MENU))
          .isInstanceOf(AssertionError.class)
          .hasMessageContaining("'..mispelt..', given for " + role + ", matches nothing");
    }
    assertThatThrownBy(() -> builder().entryPoints(Hud.class).build().wiring().check(MENU))
        .hasMessageContainingAll("Hud", "matches nothing");
    assertThatThrownBy(() -> builder().build().headless(Hud.class).check(MENU))
        .hasMessageContainingAll("Hud", "matches nothing");
    assertThatThrownBy(() -> builder().updateMethods("tock").build().phaseOrder().check(MENU))
        .hasMessageContainingAll("tock", "matches nothing");
  }

  @Test
  void systemsWithNoEntryPointAskForOne() {
    JavaClasses game = Fixture.compile("class Audio implements Subsystem {}").classes();
    assertThatThrownBy(() -> builder().build().wiring().check(game))
        .hasMessageContaining("entryPoints(...)");
  }

  @Test
  void malformedNamesAreRefusedAtOnce() {
    assertThatThrownBy(() -> builder().rhi(" ")).hasMessageContaining("blank");
    assertThatThrownBy(() -> builder().rhi("gfx...gl"))
        .isInstanceOf(IllegalArgumentException.class);
    assertThatThrownBy(() -> builder().rhi(new String[0])).hasMessageContaining("Nothing");
  }

  @Test
  void descriptionsNeverChange() {
    assertThat(rules(builder().rhi("..gfx..").build()))
        .map(ArchRule::getDescription)
        .containsExactly(
            "subsystems are owned by the runtime and reached through the context",
            "game modules use the injected context",
            "systems run in phase order under one manager",
            "subsystems and systems are wired in",
            "GPU work goes through the RHI",
            "the device factory has a headless fallback",
            "platform APIs stay in the platform layer",
            "game.Menu runs headless",
            "the engine keeps its architecture");
    assertThat(builder().build().noGarbageInFrames().getDescription())
        .isEqualTo("frames make no garbage");
    assertThat(builder().build().noGarbageInFramesStrict().getDescription())
        .isEqualTo("frames make no garbage without escape analysis");
    assertThat(builder().build().wiring().as("all runs").because("it must").getDescription())
        .isEqualTo("all runs, because it must");
  }

  @Test
  void thePhasesThatAreKnownByNameAreTheRuntimes() {
    assertThat(Arrays.stream(Phase.values()).map(Phase::name)).isEqualTo(Tenure.PHASES);
  }
}
