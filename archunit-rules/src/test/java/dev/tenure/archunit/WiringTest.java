package dev.tenure.archunit;

import org.junit.jupiter.api.Test;

class WiringTest {
  private static final String SHARED =
      """
      abstract class Idle implements GameSystem { public void update(EngineContext c, float dt) {} }
      class Main {
        public static void main(String[] args) throws Exception {
          try (EngineRuntime r = new EngineRuntime()) {
            PhaseSystemManager m = new PhaseSystemManager();
            r.register(PhaseSystemManager.class, m);
            Boot.boot(r, m);
            r.initializeAll();
            m.updateAll(1);
          }
        }
      }
      """;

  private final Twins twins =
      new Twins(EngineArchitecture.builder().entryPoints("game.Main").build().wiring(), SHARED);

  @Test
  void aSystemIsConstructed() {
    twins.catches(
        """
        class Think extends Idle {}
        class Boot {
          static void boot(EngineRuntime r, PhaseSystemManager m) throws Exception {
            [[ ## m.add(Phase.AI, new Think());]]
          }
        }
        """,
        "System game.Think is never constructed",
        "looks done");
  }

  @Test
  void aSubsystemIsConstructed() {
    twins.catches(
        """
        class Audio implements Subsystem {}
        class Boot {
          static void boot(EngineRuntime r, PhaseSystemManager m) throws Exception {
            [[ ## r.register(Audio.class, new Audio());]]
          }
        }
        """,
        "Subsystem game.Audio is never constructed");
  }

  @Test
  void deadCodeDoesNotCount() {
    twins.catches(
        """
        class Think extends Idle {}
        class Boot {
          static void boot(EngineRuntime r, PhaseSystemManager m) throws Exception {
            [[ ## addThink(m);]]
          }
          static void addThink(PhaseSystemManager m) { m.add(Phase.AI, new Think()); }
        }
        """,
        "constructed only by game.Boot.addThink(PhaseSystemManager)",
        "(Game.java:6)");
  }

  @Test
  void anOverrideOfAClassThatNobodyBuildsIsDead() {
    twins.catches(
        """
        class Think extends Idle {}
        class Level { void fill(PhaseSystemManager m) {} }
        class Boss extends Level { void fill(PhaseSystemManager m) { m.add(Phase.AI, new Think()); } }
        class Boot {
          static void boot(EngineRuntime r, PhaseSystemManager m) throws Exception {
            Level level = new [[Level ## Boss]]();
            level.fill(m);
          }
        }
        """,
        "game.Boss.fill");
  }

  @Test
  void testCodeDoesNotCount() {
    twins.catches(
        """
        class Think extends Idle {}
        class ThinkTest {
          @org.junit.jupiter.api.Test void thinks() { new PhaseSystemManager().add(Phase.AI, new Think()); }
          static class Fake extends Idle {}
        }
        class Boot {
          static void boot(EngineRuntime r, PhaseSystemManager m) throws Exception {
            [[ ## m.add(Phase.AI, new Think());]]
          }
        }
        """,
        "game.Think is never constructed");
  }

  @Test
  void constructionAloneIsNoRegistration() {
    twins.catches(
        """
        class Think extends Idle {}
        class Move extends Idle {}
        class Boot {
          static void boot(EngineRuntime r, PhaseSystemManager m) throws Exception {
            Think think = new Think();
            m.add(Phase.PHYSICS, new Move());
            [[System.out.println(think); ## m.add(Phase.AI, think);]]
          }
        }
        """,
        "game.Think is constructed but never registered");
  }

  @Test
  void aListThatNobodyAddsIsNoRegistration() {
    twins.catches(
        """
        class Think extends Idle {}
        class Boot {
          static void boot(EngineRuntime r, PhaseSystemManager m) throws Exception {
            ALL.add(new Think());
            [[ ## for (GameSystem s : ALL) m.add(Phase.AI, s);]]
          }
          static final List<GameSystem> ALL = new ArrayList<>();
        }
        """,
        "game.Think");
  }

  @Test
  void aSubsystemIsRegistered() {
    twins.catches(
        """
        class Audio implements Subsystem {}
        class Boot {
          static void boot(EngineRuntime r, PhaseSystemManager m) throws Exception {
            Audio audio = new Audio();
            [[ ## r.register(Audio.class, audio);]]
          }
        }
        """,
        "Subsystem game.Audio is constructed but never registered");
  }

  @Test
  void aLambdaSystemIsRegistered() {
    twins.catches(
        """
        class Boot {
          static void boot(EngineRuntime r, PhaseSystemManager m) throws Exception {
            GameSystem think = (c, dt) -> {};
            [[ ## m.add(Phase.AI, think);]]
          }
        }
        """,
        "A lambda in game.Boot.boot");
  }

  @Test
  void aStaticInitialiserRunsOnlyIfItsClassIsUsed() {
    twins.catches(
        """
        class Think extends Idle {}
        class Table { static final List<Supplier<GameSystem>> ALL = List.of(Think::new); }
        class Boot {
          static void boot(EngineRuntime r, PhaseSystemManager m) throws Exception {
            [[ ## Table.ALL.stream().map(Supplier::get).forEach(s -> m.add(Phase.AI, s));]]
          }
        }
        """,
        "game.Table.<clinit>");
  }

  @Test
  void aModuleCountsIfItIsLoaded() {
    twins.catches(
        """
        class Think extends Idle {}
        public class Mod implements GameModule {
          public void load(EngineContext c) { c.subsystem(PhaseSystemManager.class).add(Phase.AI, new Think()); }
        }
        class Boot {
          static void boot(EngineRuntime r, PhaseSystemManager m) throws Exception {
            [[ ## r.loadModules(Boot.class.getClassLoader());]]
          }
        }
        //// /META-INF/services/dev.tenure.engine.GameModule
        game.Mod
        """,
        "game.Mod.load");
  }

  @Test
  void aServiceProviderCountsIfItIsListed() {
    twins.catches(
        """
        public class Think extends Idle {}
        public class Move extends Idle {}
        class Boot {
          static void boot(EngineRuntime r, PhaseSystemManager m) throws Exception {
            for (GameSystem s : ServiceLoader.load(GameSystem.class)) m.add(Phase.AI, s);
          }
        }
        //// /META-INF/services/dev.tenure.engine.GameSystem
        game.Move # always
        [[ ## game.Think]]
        """,
        "game.Think is never constructed");
  }

  @Test
  void reflectionCountsForTheClassesThatAreNamed() {
    twins.catches(
        """
        class Think extends Idle {}
        class Move extends Idle {}
        class Boot {
          static void boot(EngineRuntime r, PhaseSystemManager m) throws Exception {
            for (var type : List.of(Move.class [[ ## , Think.class]])) {
              m.add(Phase.AI, type.getDeclaredConstructor().newInstance());
            }
          }
        }
        """,
        "game.Think");
  }

  @Test
  void ordinaryWaysToRegisterPass() {
    twins.passes(
        """
        class A extends Idle {}
        class B extends Idle {}
        class C extends Idle {}
        class D extends Idle {}
        class E extends Idle {}
        class Audio implements Subsystem, GameSystem {
          public void initialize(EngineContext c) { c.subsystem(PhaseSystemManager.class).add(Phase.AUDIO, this); }
          public void update(EngineContext c, float dt) {}
        }
        enum Small implements GameSystem { ONE; public void update(EngineContext c, float dt) {} }
        interface Maker { GameSystem make(); }
        class Plan {
          private final List<GameSystem> all = new ArrayList<>();
          Plan with(GameSystem... more) { Collections.addAll(all, more); return this; }
          List<GameSystem> build() { return List.copyOf(all); }
        }
        class Boot {
          static void boot(EngineRuntime r, PhaseSystemManager m) throws Exception {
            r.register(Audio.class, new Audio());
            for (GameSystem s : new Plan().with(new A(), new Idle() {}).build()) m.add(Phase.AI, s);
            Maker maker = () -> new B();
            m.add(Phase.AI, maker.make());
            Maker written = new Maker() { public GameSystem make() { return new C(); } };
            m.add(Phase.AI, written.make());
            Supplier<GameSystem> supplier = new Supplier<>() { public GameSystem get() { return new E(); } };
            m.add(Phase.AI, supplier.get());
            Optional.of(new D()).ifPresent(d -> m.add(Phase.AI, d));
            for (Small s : Small.values()) m.add(Phase.AI, s);
          }
        }
        """);
  }

  @Test
  void aClassNamedInAFileMayBeAnyThatFits() {
    twins.catches(
        """
        class Think extends Idle {}
        class Boot {
          static void boot(EngineRuntime r, PhaseSystemManager m) throws Exception {
            Class<?> type = Class.forName([["game.Idle" ## System.getProperty("system")]]);
            m.add(Phase.AI, (GameSystem) type.getDeclaredConstructor().newInstance());
          }
        }
        """,
        "game.Think is never constructed");
  }

  @Test
  void anInjectorConstructsWhatAsksForIt() {
    twins.catches(
        """
        @interface Inject {}
        class Think extends Idle { [[ ## @Inject]] Think() {} }
        class Boot { static void boot(EngineRuntime r, PhaseSystemManager m) {} }
        """,
        "game.Think");
  }

  @Test
  void aListenerThatCannotBeTracedMayRegister() {
    twins.passes(
        """
        class Think extends Idle {}
        class Boot {
          static void boot(EngineRuntime r, PhaseSystemManager m) {
            List<Consumer<GameSystem>> listeners = List.of(s -> m.add(Phase.AI, s));
            for (Consumer<GameSystem> listener : listeners) listener.accept(new Think());
          }
        }
        """);
  }

  @Test
  void aDecoratorRunsTheSystemThatItWraps() {
    twins.catches(
        """
        class Think extends Idle {}
        record Timed(GameSystem inner) implements GameSystem {
          public void update(EngineContext c, float dt) { [[ ## inner.update(c, dt);]] }
        }
        class Boot {
          static void boot(EngineRuntime r, PhaseSystemManager m) throws Exception {
            m.add(Phase.AI, new Timed(new Think()));
          }
        }
        """,
        "game.Think is constructed but never registered");
  }

  @Test
  void soDoesALambda() {
    twins.catches(
        """
        class Think extends Idle {}
        class Boot {
          static void boot(EngineRuntime r, PhaseSystemManager m) throws Exception {
            GameSystem inner = new Think();
            m.add(Phase.AI, (c, dt) -> { [[ ## inner.update(c, dt);]] });
          }
        }
        """,
        "game.Think is constructed but never registered");
  }

  @Test
  void reflectionCountsForASealedFamily() {
    twins.catches(
        """
        sealed interface Step extends GameSystem {}
        final class Move extends Idle implements Step {}
        final class Think extends Idle [[ ## implements Step]] {}
        class Boot {
          static void boot(EngineRuntime r, PhaseSystemManager m) throws Exception {
            for (Class<?> type : Step.class.getPermittedSubclasses()) {
              m.add(Phase.AI, (GameSystem) type.getDeclaredConstructor().newInstance());
            }
          }
        }
        """,
        "game.Think is never constructed");
  }

  @Test
  void aMethodHandleIsReflection() {
    twins.catches(
        """
        import java.lang.invoke.*;
        class Think extends Idle {}
        class Boot {
          static void boot(EngineRuntime r, PhaseSystemManager m) throws Exception {
            var make = MethodHandles.lookup().findConstructor([[Object ## Think]].class, MethodType.methodType(void.class));
            try { m.add(Phase.AI, (GameSystem) make.invoke()); } catch (Throwable e) { throw new Exception(e); }
          }
        }
        """,
        "game.Think is never constructed");
  }
}
