package dev.tenure.checks.bugpatterns;

import dev.tenure.checks.testing.Cases;
import dev.tenure.checks.testing.Javac;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class GlobalSubsystemTest {
  @TestFactory
  Stream<DynamicTest> forms() {
    return Cases.withTenure()
        .add(
            "directly",
            """
            class Game {
              static final class Audio implements Subsystem {}
              static Audio audio; // BUG: GlobalSubsystem
              static EngineContext context; // BUG: GlobalSubsystem
              static final EngineRuntime RUNTIME = new EngineRuntime(); // BUG: GlobalSubsystem
              Audio own;
              EngineContext ownContext;
              static Audio find(EngineContext c) { Audio local = c.subsystem(Audio.class); return local; }
            }
            """)
        .saying("static field 'audio' holds the subsystem Audio")
        .add(
            "a device",
            """
            class Game {
              static RhiDevice device; // BUG: GlobalSubsystem
              RhiDevice own;
            }
            """)
        .add(
            "in arrays and containers",
            """
            class Game {
              static Subsystem[][] grid; // BUG: GlobalSubsystem
              static Map<String, List<? extends Subsystem>> byName; // BUG: GlobalSubsystem
              static Optional<EngineContext> maybe; // BUG: GlobalSubsystem
              static final ThreadLocal<EngineContext> LOCAL = new ThreadLocal<>(); // BUG: GlobalSubsystem
              static final AtomicReference<EngineContext> REF = new AtomicReference<>(); // BUG: GlobalSubsystem
              static java.lang.ref.WeakReference<EngineContext> weak; // BUG: GlobalSubsystem
              static com.badlogic.gdx.utils.ObjectMap<String, Subsystem> gdx; // BUG: GlobalSubsystem
              static class Registry extends ArrayList<Subsystem> {}
              static Registry registry; // BUG: GlobalSubsystem
            }
            """)
        .add(
            "types that only mention one",
            """
            class Game {
              static final class Audio implements Subsystem {}
              record Key<T>(Class<T> type) { T get() { return EngineContext.get().subsystem(type); } }
              static final Class<Audio> TYPE = Audio.class;
              static final List<Class<? extends Subsystem>> ORDER = List.of(Audio.class);
              static final Key<Audio> KEY = new Key<>(Audio.class);
              static final Supplier<Audio> FACTORY = Audio::new;
              static final Map<String, Supplier<Subsystem>> FACTORIES = Map.of("audio", Audio::new);
              static final Comparator<Subsystem> BY_NAME = Comparator.comparing(Object::toString);
              static final Consumer<EngineContext> HOOK = context -> {};
              static final List<? super Subsystem> ANYTHING = new ArrayList<>();
            }
            """)
        .add(
            "as Object",
            """
            class Game {
              interface Sound {}
              static final class Audio implements Subsystem, Sound {}
              static Object made = new Audio(); // BUG: GlobalSubsystem
              static Sound sound = new Audio(); // BUG: GlobalSubsystem
              static Object assigned; // BUG: GlobalSubsystem
              static final Object[] SLOTS = new Object[2]; // BUG: GlobalSubsystem
              static final Map<Class<?>, Object> SERVICES = new HashMap<>(); // BUG: GlobalSubsystem
              static final List<Object> ALL = List.of("a", new Audio()); // BUG: GlobalSubsystem
              static final Object LOCK = new Object();
              static final Map<Object, String> NAMES = new HashMap<>();
              static Object name;
              void load(EngineContext context, boolean first) {
                assigned = first ? null : (Object) context;
                assigned = context;
                SLOTS[0] = context;
                SERVICES.put(Audio.class, context.subsystem(Audio.class));
                name = context.toString();
                NAMES.get(context);
              }
            }
            """)
        .add(
            "stored from another file",
            """
            class Globals {
              static Object engine;
              static EngineContext typed; // BUG: GlobalSubsystem
            }
            """,
            """
            class Loader {
              void load(EngineContext context) {
                Globals.engine = context; // BUG: GlobalSubsystem
                Globals.typed = context;
              }
            }
            """)
        .add(
            "in a lazy holder",
            """
            class Audio implements Subsystem {
              private static final class Holder {
                static final Audio INSTANCE = new Audio(); // BUG: GlobalSubsystem
              }
              static final class Lazy<T> { T value; }
              static final Lazy<Audio> LAZY = new Lazy<>(); // BUG: GlobalSubsystem
              static final Lazy<String> NAME = new Lazy<>();
              static final Supplier<Audio> ONCE = memoize(Audio::new); // BUG: GlobalSubsystem
              static <T> Supplier<T> memoize(Supplier<T> maker) { T value = maker.get(); return () -> value; }
            }
            """)
        .add(
            "in a field of a static object",
            """
            class Game {
              static class Base { EngineContext context; }
              static class Services extends Base { Services next; }
              record App(String name, Services services) {}
              static class Settings { Settings parent; List<String> names; Object extra; }
              static class Growing<T> { Growing<List<T>> next; Growing<T[]> other; }
              static App app; // BUG: GlobalSubsystem
              static Settings settings;
              static Growing<String> growing;
            }
            """)
        .saying("in app.services.context")
        .add(
            "as an enum singleton",
            """
            class Game {
              enum Audio implements Subsystem {
                INSTANCE // BUG: GlobalSubsystem
              }
              enum Services {
                CLIENT, // BUG: GlobalSubsystem
                SERVER;
                EngineContext context;
              }
              enum Kind {
                AUDIO(Audio.class);
                final Class<? extends Subsystem> type;
                Kind(Class<? extends Subsystem> type) { this.type = type; }
              }
              static Services side = Services.CLIENT;
            }
            """)
        .add(
            "suppressed",
            """
            class Game {
              @SuppressWarnings("GlobalSubsystem") static EngineContext context;
              @SuppressWarnings("GlobalSubsystem") static class Inner { static EngineContext context; }
              @SuppressWarnings("unused") static EngineContext other; // BUG: GlobalSubsystem
            }
            """)
        .tests();
  }

  @Test
  void theOptionAddsAnEnginesOwnTypes() {
    Javac.of(
            """
            class Game {
              interface Mixer {}
              static com.badlogic.gdx.Graphics graphics; // BUG: GlobalSubsystem
              static Mixer mixer; // BUG: GlobalSubsystem
              static com.badlogic.gdx.Files files;
            }
            """)
        .withoutTenure()
        .errorProne("-XepOpt:Tenure:Subsystems=com.badlogic.gdx.Graphics,Game.Mixer")
        .assertMarked();
  }
}
