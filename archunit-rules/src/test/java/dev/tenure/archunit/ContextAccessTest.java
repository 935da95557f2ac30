package dev.tenure.archunit;

import org.junit.jupiter.api.Test;

class ContextAccessTest {
  private static final String SHARED =
      """
      class Physics implements Subsystem {}
      """;

  private final Twins twins =
      new Twins(EngineArchitecture.builder().build().contextAccess(), SHARED);

  @Test
  void aStaticFieldHoldsNoSubsystem() {
    twins.catches(
        """
        class Hud { [[static ## ]] Physics physics; }
        """,
        "Static field game.Hud.physics holds game.Physics",
        "(Game.java:",
        "survives a restart",
        "Ask the context");
  }

  @Test
  void norDoesASubclassOfACollectionOfThem() {
    twins.catches(
        """
        class Base extends ArrayList<[[Subsystem ## String]]> {}
        class Services extends Base {}
        class Tree extends ArrayList<Tree> { static Tree root; }
        class Hud { static final Services ALL = new Services(); }
        """,
        "game.Hud.ALL holds dev.tenure.engine.Subsystem");
  }

  @Test
  void evenUnderAWiderType() {
    twins.catches(
        """
        class Services extends HashMap<String, [[Physics ## String]]> {}
        class Hud { static final Map<String, ?> ALL = new Services(); }
        """,
        "game.Hud.ALL holds game.Physics");
  }

  @Test
  void norDoesAnOptional() {
    twins.catches(
        """
        class Hud { static Optional<[[Physics ## Class<Physics>]]> physics; }
        """,
        "game.Hud.physics");
  }

  @Test
  void norDoesANestedContainer() {
    twins.catches(
        """
        class Hud { static Map<String, List<? extends [[Physics ## Number]]>[]> all; }
        """,
        "game.Hud.all");
  }

  @Test
  void norDoesTheGamesOwnContainer() {
    twins.catches(
        """
        class Box<T> { [[T ## Class<T>]] value; }
        class Hud { static Box<Physics> box; }
        """,
        "game.Hud.box");
  }

  @Test
  void norDoesAnObjectField() {
    twins.catches(
        """
        class Hud {
          static Object cache;
          void init(EngineContext c) { keep([[c.subsystem(Physics.class) ## "text"]]); }
          static void keep(Object value) { cache = value; }
        }
        """,
        "game.Hud.cache holds game.Physics in (Game.java:4)");
  }

  @Test
  void norDoesAFieldOfAStaticObject() {
    twins.catches(
        """
        class World { Physics physics; }
        class Hud { [[static ## ]] World world; }
        """,
        "through its field 'physics'");
  }

  @Test
  void anEnumSingletonIsAStaticField() {
    twins.catches(
        """
        enum Audio [[implements Subsystem ## ]] { INSTANCE }
        """,
        "game.Audio.INSTANCE");
  }

  @Test
  void aLazyHolderIsAStaticField() {
    twins.catches(
        """
        class Hud {
          static class Holder { [[static ## ]] final Physics IT = EngineContext.get().subsystem(Physics.class); }
        }
        """,
        "game.Hud$Holder.IT");
  }

  @Test
  void theContextIsNoStaticEither() {
    twins.catches(
        """
        class Hud { [[static ## ]] EngineContext context; }
        """,
        "EngineContext");
  }

  @Test
  void aSubsystemIsKnownByTheInterfaceItIsRegisteredUnder() {
    twins.catches(
        """
        interface Audio {}
        class OpenAl implements Audio, Subsystem {}
        class Boot { void boot(EngineRuntime r) { r.register(Audio.class, new OpenAl()); } }
        class Hud { [[static ## ]] List<Audio> audio; }
        """,
        "holds game.Audio");
  }

  @Test
  void aPlainRegisteredObjectCountsWhenItComesFromTheContext() {
    twins.catches(
        """
        class Settings {}
        class Boot { void boot(EngineRuntime r) { r.register(Settings.class, new Settings()); } }
        class Hud {
          static Settings settings = [[EngineContext.get().subsystem(Settings.class) ## new Settings()]];
        }
        """,
        "game.Hud.settings");
  }

  @Test
  void typeTokensAndFunctionsHoldNothing() {
    twins.passes(
        """
        class Hud {
          static final Class<Physics> TYPE = Physics.class;
          static final List<Class<? extends Subsystem>> ORDER = List.of(Physics.class);
          static final Function<EngineContext, Physics> FIND = c -> c.subsystem(Physics.class);
          static final Comparator<Physics> BY_HASH = Comparator.comparing(Object::hashCode);
        }
        """);
  }

  @Test
  void onlyRegisteringCodeConstructs() {
    twins.catches(
        """
        class Ai {
          Physics physics;
          void init(EngineContext c) { physics = [[new Physics() ## c.subsystem(Physics.class)]]; }
        }
        """,
        "game.Ai.init(EngineContext) constructs the subsystem game.Physics",
        "(Game.java:3)");
  }

  @Test
  void aConstructorReferenceConstructs() {
    twins.catches(
        """
        class Ai {
          void init(EngineRuntime r) { Supplier<Physics> make = Physics::new; use(r, make); }
          void use(EngineRuntime r, Supplier<Physics> make) {
            [[make.get(); ## r.register(Physics.class, make.get());]]
          }
        }
        """,
        "game.Ai.init");
  }

  @Test
  void aLambdaConstructs() {
    twins.catches(
        """
        class Ai {
          Runnable later(EngineRuntime r) {
            return () -> [[new Physics() ## r.register(Physics.class, new Physics())]];
          }
        }
        """,
        "game.Ai.later(EngineRuntime)");
  }

  @Test
  void aStaticInitialiserConstructs() {
    twins.catches(
        """
        class Ai { static { [[new Physics(); ## new Object();]] } }
        """,
        "game.Ai.<clinit>");
  }

  @Test
  void aFactoryTwoCallsAwayIsJudgedByWhereItsResultGoes() {
    twins.catches(
        """
        class Parts {
          static Physics physics() { return Objects.requireNonNull(build()); }
          private static Physics build() { return new Physics(); }
        }
        class Boot {
          void boot(EngineRuntime r) { [[Parts.physics(); ## install(r, Physics.class, Parts.physics());]] }
          <T> void install(EngineRuntime r, Class<T> type, T it) { r.register(type, it); }
        }
        """,
        "game.Parts.build()");
  }

  @Test
  void aSubsystemDoesNotBuildAnother() {
    twins.catches(
        """
        class Audio implements Subsystem {
          Physics physics;
          public void initialize(EngineContext c) { physics = [[new Physics() ## c.subsystem(Physics.class)]]; }
        }
        """,
        "game.Audio.initialize");
  }

  @Test
  void ordinaryWaysToRegisterPass() {
    twins.passes(
        """
        class Audio implements Subsystem {}
        class Muted extends Audio { Muted(Audio inner) {} }
        class Parts {
          final Physics physics = new Physics();
          static Audio audio() { return new Muted(new Audio()); }
          static Map<Class<?>, Subsystem> table() {
            Map<Class<?>, Subsystem> all = new LinkedHashMap<>();
            all.put(PhaseSystemManager.class, new PhaseSystemManager());
            return all;
          }
        }
        class Boot {
          void boot(EngineRuntime r, Parts parts) {
            r.register(Physics.class, parts.physics);
            r.register(Audio.class, Parts.audio());
            Parts.table().forEach((type, it) -> put(r, type, it));
          }
          <T> void put(EngineRuntime r, Class<T> type, Object it) { r.register(type, type.cast(it)); }
        }
        """);
  }

  @Test
  void aRegisteredValueMayBeAConstant() {
    twins.passes(
        """
        record Rules(int lives) { static final Rules DEFAULT = new Rules(3); }
        class Boot { void boot(EngineRuntime r) { r.register(Rules.class, Rules.DEFAULT); } }
        """);
  }

  @Test
  void aSignalHoldsOnlyItsListeners() {
    twins.catches(
        """
        interface Listener<T> { void on(T value); }
        class Signal<T> { Signal<T> parent; List<Listener<T>> listeners; Class<T>[] kinds; Comparator<T> order; [[List<T> sent; ## ]] }
        class Events { static final Signal<Physics> READY = new Signal<>(); }
        """,
        "game.Events.READY");
  }

  @Test
  void aServiceLocatorsTableIsJudgedByWhatIsPutInIt() {
    twins.catches(
        """
        class Locator {
          static final Map<Class<?>, Object> ALL = new HashMap<>();
          static void provide(Object service) { ALL.put(service.getClass(), service); }
        }
        class Boot { Boot(Physics physics) { Locator.provide([[physics ## new Random()]]); } }
        """,
        "game.Locator.ALL holds game.Physics");
  }
}
