package dev.tenure.archunit;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.tenure.engine.EngineContext;
import dev.tenure.engine.GameModule;
import dev.tenure.engine.Subsystem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ModuleIsolationTest {
  private static final String SHARED =
      """
      class Physics implements Subsystem {
        private static Physics instance;
        static Physics getInstance() { return instance == null ? instance = new Physics() : instance; }
        static Physics current() { return EngineContext.get().subsystem(Physics.class); }
      }
      """;

  private final Twins twins =
      new Twins(EngineArchitecture.builder().build().moduleIsolation(), SHARED);

  @Test
  void aModuleCallsNoSingleton() {
    twins.catches(
        """
        class Mod implements GameModule { public void load(EngineContext c) { Physics.[[getInstance ## current]](); } }
        """,
        "game.Mod.load(EngineContext) uses the singleton game.Physics.getInstance()",
        "second live subsystem");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Services.ALL.physics",
        "Services.ALL.physics()",
        "Services.get().physics()",
        "Services.ALL.inner.physics"
      })
  void norThroughAStaticObject(String path) {
    twins.catches(
        """
        class Services {
          static final Services ALL = new Services();
          final Physics physics = new Physics();
          Services inner;
          static Services get() { return ALL; }
          Physics physics() { return physics; }
          Physics lookUp() { return Physics.current(); }
        }
        class Mod implements GameModule {
          Services own = new Services();
          public void load(EngineContext c) { Physics a = [[%s ## Services.ALL.lookUp()]], b = own.physics(); }
        }
        """
            .formatted(path),
        "game.Mod.load(EngineContext) takes the subsystem game.Physics from the static"
            + " game.Services.ALL");
  }

  @Test
  void norByAMethodReference() {
    twins.catches(
        """
        class Mod implements GameModule { public void load(EngineContext c) { Supplier<Physics> s = Physics::[[getInstance ## current]]; } }
        """,
        "getInstance");
  }

  @Test
  void norInALambda() {
    twins.catches(
        """
        class Mod implements GameModule { public void load(EngineContext c) { Runnable r = () -> Physics.[[getInstance ## current]](); } }
        """,
        "getInstance");
  }

  @Test
  void norTwoCallsAway() {
    twins.catches(
        """
        class Mod implements GameModule { public void load(EngineContext c) { Level.build(); } }
        class Level { static void build() { new Crate().drop(); } }
        class Crate { void drop() { Physics.[[getInstance ## current]](); } }
        """,
        "Mod.load() -> Level.build() -> Crate.drop()",
        "(Game.java:3)");
  }

  @Test
  void norInAHelpersStaticInitialiser() {
    twins.catches(
        """
        class Mod implements GameModule { public void load(EngineContext c) { Level.build(); } }
        class Level { static { Physics.[[getInstance ## current]](); } static void build() {} }
        """,
        "game.Level.<clinit>");
  }

  @Test
  void norInASystemThatItAdds() {
    twins.catches(
        """
        class Mod implements GameModule { public void load(EngineContext c) { c.subsystem(PhaseSystemManager.class).add(Phase.AI, new Think()); } }
        class Think implements GameSystem { public void update(EngineContext c, float dt) { Physics.[[getInstance ## current]](); } }
        """,
        "game.Think.update");
  }

  @Test
  void anEnumIsASingleton() {
    twins.catches(
        """
        enum Audio [[implements Subsystem ## ]] { INSTANCE; void play() {} }
        class Mod implements GameModule { public void load(EngineContext c) { Audio.INSTANCE.play(); } }
        """,
        "singleton game.Audio.INSTANCE");
  }

  @Test
  void soIsALazyHolderUnlessItAsksTheContext() {
    twins.catches(
        """
        class Audio implements Subsystem {
          static class Holder { static final Audio IT = [[new Audio() ## EngineContext.get().subsystem(Audio.class)]]; }
          static Audio shared() { return Holder.IT; }
        }
        class Mod implements GameModule { public void load(EngineContext c) { Audio.shared(); } }
        """,
        "game.Audio.shared()");
  }

  @Test
  void soIsOneThatTheHostSets() {
    twins.catches(
        """
        class Audio implements Subsystem {
          static Audio instance;
          public void initialize(EngineContext c) { instance = this; }
          static Audio getInstance() { return [[instance ## Find.it(Audio.class)]]; }
        }
        class Find { static <T> T it(Class<T> type) { return EngineContext.get().subsystem(type); } }
        class Mod implements GameModule { public void load(EngineContext c) { Audio.getInstance(); } }
        """,
        "game.Audio.getInstance()");
  }

  @Test
  void soIsAnAccessorThatBuildsOneEachTime() {
    twins.catches(
        """
        class Audio implements Subsystem {
          static Audio getInstance() { return new Audio(); }
          static Audio silent() { return new Audio(); }
        }
        class Mod implements GameModule { public void load(EngineContext c) { Audio.[[getInstance ## silent]](); } }
        """,
        "game.Audio.getInstance()");
  }

  @Test
  void aModuleBuildsNoRuntime() {
    twins.catches(
        """
        class Mod [[implements GameModule ## ]] { public void load(EngineContext c) { new EngineRuntime(); } }
        """,
        "builds its own dev.tenure.engine.EngineRuntime");
  }

  @Test
  void whatTheHostDoesIsNotTheModules() {
    twins.passes(
        """
        class Audio implements Subsystem { void play() { Physics.getInstance(); } }
        class Mod implements GameModule {
          public void load(EngineContext c) { c.subsystem(Audio.class).play(); Calendar.getInstance(); }
          public static void main(String[] args) { new EngineRuntime(); }
        }
        """);
  }

  @Test
  void anAccessorIsSeenThroughWhenOnlyTheModuleIsImported() {
    JavaClasses module = new ClassFileImporter().importClasses(Mod.class);
    assertThat(Twins.violations(twins.rule(), module))
        .singleElement()
        .asString()
        .contains("Host.getInstance()");
  }

  static final class Host implements Subsystem {
    private static final Host INSTANCE = new Host();

    static Host getInstance() {
      return INSTANCE;
    }

    static Host current() {
      return EngineContext.get().subsystem(Host.class);
    }
  }

  static final class Mod implements GameModule {
    @Override
    public void load(EngineContext context) {
      Host.getInstance().initialize(context);
      Host.current().initialize(context);
    }
  }

  @Test
  void anAccessorMayAskTheContextThroughASupplier() {
    twins.catches(
        """
        class Services {
          static final Supplier<Physics> PHYSICS = () -> [[new Physics() ## Physics.current()]];
          static Physics physics() { return PHYSICS.get(); }
        }
        class Mod implements GameModule { public void load(EngineContext c) { Services.physics(); } }
        """,
        "game.Services.physics()");
  }
}
