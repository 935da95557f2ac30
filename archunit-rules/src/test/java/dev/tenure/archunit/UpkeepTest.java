package dev.tenure.archunit;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.condition.JRE;

/** The clauses of {@code wiring} that ask for a call, from whichever {@code main} there is. */
class UpkeepTest {
  private static final String SHARED = "";

  private final Twins twins = new Twins(EngineArchitecture.builder().build().wiring(), SHARED);

  @Test
  void theRuntimeIsStarted() {
    twins.catches(
        """
        class Main {
          public static void main(String[] args) {
            EngineRuntime r = new EngineRuntime();
            [[ ## r.initializeAll();]]
          }
        }
        """,
        "The EngineRuntime of game.Main.main(String[]) is never started");
  }

  @Test
  void theManagerIsTickedInLiveCode() {
    twins.catches(
        """
        class Loop {
          static void frame(EngineContext c) { c.subsystem(PhaseSystemManager.class).updateAll(1); }
        }
        class Main {
          public static void main(String[] args) {
            EngineRuntime r = new EngineRuntime();
            r.register(PhaseSystemManager.class, new PhaseSystemManager());
            r.initializeAll();
            [[ ## Loop.frame(r.context());]]
          }
        }
        """,
        "PhaseSystemManager",
        "never ticked");
  }

  @Test
  void aModuleMayTickIt() {
    twins.catches(
        """
        public class Mod implements GameModule {
          PhaseSystemManager systems;
          public void load(EngineContext c) { systems = c.subsystem(PhaseSystemManager.class); }
          public void update(float dt) { [[ ## systems.update(EnumSet.of(Phase.AI), dt);]] }
        }
        class Main {
          public static void main(String[] args) {
            EngineRuntime r = new EngineRuntime();
            r.register(PhaseSystemManager.class, new PhaseSystemManager());
            r.initializeAll();
            r.loadModules(Main.class.getClassLoader()).updateAll(1);
          }
        }
        """,
        "never ticked");
  }

  @Test
  void eachFramePoolIsReset() {
    twins.catches(
        """
        class Scratch {
          final FramePool<Object> a = new FramePool<>(8, Object::new);
          final FramePool<Object> b = new FramePool<>(8, Object::new);
        }
        class Main {
          public static void main(String[] args) {
            Scratch s = new Scratch();
            while (s.a.obtain() != s.b.obtain()) { s.a.reset(); [[ ## s.b.reset();]] }
          }
        }
        """,
        "FramePool",
        "never reset in (Game.java:3)");
  }

  @Test
  @EnabledForJreRange(min = JRE.JAVA_25)
  void aFrameAllocatorIsReset() {
    twins.catches(
        """
        import dev.tenure.memory.*;
        @Struct record Command(int mesh) {}
        class Main {
          public static void main(String[] args) {
            try (FrameAllocator frame = new FrameAllocator()) {
              while (args.length > 0) { CommandView.allocate(frame); [[ ## frame.reset();]] }
            }
          }
        }
        """,
        "FrameAllocator of game.Main.main",
        "never reset");
  }

  @Test
  @EnabledForJreRange(min = JRE.JAVA_25)
  void itIsFollowedThroughTheContext() {
    twins.catches(
        """
        import dev.tenure.memory.*;
        class Main {
          public static void main(String[] args) {
            EngineRuntime r = new EngineRuntime();
            r.register(FrameAllocator.class, new FrameAllocator());
            r.initializeAll();
            r.context().subsystem(FrameAllocator.class).allocate(8);
            [[ ## Runnable end = EngineContext.get().subsystem(FrameAllocator.class)::reset;]]
          }
        }
        """,
        "never reset");
  }

  @Test
  @EnabledForJreRange(min = JRE.JAVA_25)
  void scopesDoubleBuffersAndOneOffJobsNeedNoOtherReset() {
    twins.passes(
        """
        import dev.tenure.memory.*;
        class Main {
          public static void main(String[] args) {
            FrameAllocator scoped = new FrameAllocator();
            try (var scope = scoped.push()) { scoped.allocate(8); }
            FrameAllocator[] frames = {new FrameAllocator(), new FrameAllocator()};
            for (int i = 0; i < 9; i++) { frames[i & 1].allocate(8); frames[~i & 1].reset(); }
            try (FrameAllocator loading = new FrameAllocator()) { loading.allocate(8); }
            new FrameAllocator();
          }
        }
        """);
  }

  @Test
  @EnabledForJreRange(min = JRE.JAVA_25)
  void aRingThatIsWrittenIsRead() {
    twins.catches(
        """
        import dev.tenure.memory.*;
        record Mixer(RingConsumer in) { void drain() { while (in.peek() != null) in.free(); } }
        class Main {
          public static void main(String[] args) {
            RingAllocator ring = new RingAllocator();
            ring.producer().allocate(8);
            Mixer mixer = new Mixer(ring.consumer());
            [[ ## new Thread(mixer::drain).start();]]
          }
        }
        """,
        "RingAllocator",
        "written but never read");
  }

  @Test
  void aModuleWithNoHostInSightIsTheEntryPoint() {
    twins.catches(
        """
        class Think implements GameSystem { public void update(EngineContext c, float dt) {} }
        class Mod implements GameModule {
          public void load(EngineContext c) { [[ ## c.subsystem(PhaseSystemManager.class).add(Phase.AI, new Think());]] }
        }
        """,
        "game.Think");
  }
}
