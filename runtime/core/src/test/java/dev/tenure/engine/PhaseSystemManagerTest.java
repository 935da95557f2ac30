package dev.tenure.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class PhaseSystemManagerTest {
  private final List<String> log = new ArrayList<>();
  private final EngineRuntime runtime = new EngineRuntime();
  private final PhaseSystemManager manager = new PhaseSystemManager();

  class Logging implements GameSystem {
    @Override
    public void update(EngineContext context, float deltaSeconds) {
      log.add(getClass().getSimpleName());
    }
  }

  @InPhase(Phase.PHYSICS)
  class Move extends Logging {}

  @InPhase(Phase.PHYSICS)
  @RunsAfter(Move.class)
  class Collide extends Logging {}

  class Glide extends Move {}

  @InPhase(Phase.RENDER)
  class Draw extends Logging {}

  @RunsAfter(Egg.class)
  class Hen extends Logging {}

  @RunsAfter(Hen.class)
  class Egg extends Logging {}

  @BeforeEach
  void start() {
    runtime.register(PhaseSystemManager.class, manager);
    runtime.initializeAll();
  }

  @AfterEach
  void close() {
    runtime.close();
  }

  private List<String> tick() {
    log.clear();
    manager.updateAll(1);
    return log;
  }

  @Test
  void runsByPhaseThenRunsAfterThenOrderAdded() {
    manager.add(new Draw());
    manager.add(new Collide());
    manager.add(new Move());
    manager.add(new Glide());
    manager.add(Phase.PRE_PHYSICS, new Draw());
    assertThat(tick()).containsExactly("Draw", "Move", "Glide", "Collide", "Draw");
  }

  @Test
  void runsChosenPhasesWithTheContextAndTheStep() {
    manager.add(new Draw());
    manager.add(Phase.AI, (context, dt) -> log.add(context.equals(runtime.context()) + " " + dt));
    manager.update(EnumSet.of(Phase.AI), 0.5f);
    assertThat(log).containsExactly("true 0.5");
  }

  @Test
  void refusesBadAdditionsAndStaysUsable() {
    Hen hen = new Hen();
    assertThatThrownBy(() -> manager.add(hen)).hasMessageContainingAll("Hen", "no phase");
    manager.add(Phase.AI, hen);
    assertThatThrownBy(() -> manager.add(Phase.RENDER, hen)).hasMessageContaining("already added");
    assertThatThrownBy(() -> manager.add(Phase.AI, new Egg()))
        .hasMessageContainingAll("cycle", "Hen", "Egg");
    assertThat(tick()).containsExactly("Hen");
  }

  @Test
  void changesDuringATickTakeEffectAtTheNext() {
    Draw draw = new Draw();
    manager.add(draw);
    manager.add(
        Phase.PRE_PHYSICS,
        new GameSystem() {
          @Override
          public void update(EngineContext context, float deltaSeconds) {
            manager.remove(this);
            manager.remove(draw);
            manager.add(new Move());
          }
        });
    assertThat(tick()).containsExactly("Draw");
    assertThat(tick()).containsExactly("Move");
  }

  @Test
  void aDisabledSystemKeepsItsPlace() {
    Move move = new Move();
    manager.add(move);
    manager.add(new Glide());
    manager.setEnabled(move, false);
    assertThat(tick()).containsExactly("Glide");
    manager.setEnabled(move, true);
    assertThat(tick()).containsExactly("Move", "Glide");
    assertThatThrownBy(() -> manager.setEnabled(new Draw(), true))
        .hasMessageContaining("not added");
  }

  @Test
  void anExceptionReachesTheCallerAndLeavesTheManagerUsable() {
    RuntimeException failure = new IllegalStateException("NaN");
    GameSystem broken =
        (context, dt) -> {
          throw failure;
        };
    manager.add(Phase.AI, broken);
    manager.add(new Draw());
    assertThatThrownBy(this::tick).isSameAs(failure);
    manager.remove(broken);
    assertThat(tick()).containsExactly("Draw");
  }

  @Test
  void aTickNeedsARunningManager() {
    runtime.shutdownAll();
    assertThatThrownBy(this::tick).hasMessageContaining("initializeAll()");
  }

  @Test
  void aTickMakesNoGarbage() {
    int[] runs = new int[1];
    for (Phase phase : Phase.values()) {
      manager.add(
          phase, (context, dt) -> runs[0] += context.findSubsystem(String.class) == null ? 1 : 0);
    }
    Set<Phase> fixed = EnumSet.of(Phase.PHYSICS);
    LoadedModules modules = runtime.loadModules(getClass().getClassLoader());
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long least = Long.MAX_VALUE;
    // The least of many short rounds: the JVM allocates a little when it links or compiles.
    for (int round = 0; round < 10; round++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      for (int i = 0; i < 20; i++) {
        manager.updateAll(1);
        manager.update(fixed, 1);
        modules.updateAll(1);
      }
      least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
    }
    assertThat(least).isZero();
    assertThat(runs[0]).isEqualTo(10 * 20 * 11);
  }

  @Test
  void aShutdownEndsTheTick() {
    manager.add(new Move());
    manager.add(Phase.GAMEPLAY, (context, dt) -> runtime.shutdownAll());
    manager.add(new Draw());
    assertThat(tick()).containsExactly("Move");
  }
}
