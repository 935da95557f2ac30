package dev.tenure.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Subsystems that register, replace, close and fail at random, while they start and stop. */
class RandomLifeCycleTest {
  private static final int SEEDS = 5_000;

  interface A {}

  interface B {}

  interface C {}

  interface D {}

  interface E {}

  private static final List<Class<?>> TYPES = List.of(A.class, B.class, C.class, D.class, E.class);

  @Test
  void allThatStartedStopsOnceWithItsDependentsFirst() {
    int nestedStarts = 0;
    int orderedStops = 0;
    int earlyOrderedStops = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
      Game game = new Game(seed);
      game.play();
      assertThat(game.faults).as("seed %d: %s", seed, game.log).isEmpty();
      nestedStarts += game.nestedStarts;
      orderedStops += game.orderedStops;
      earlyOrderedStops += game.earlyOrderedStops;
    }
    assertThat(nestedStarts).isGreaterThan(SEEDS / 5);
    assertThat(orderedStops).isGreaterThan(SEEDS / 5);
    assertThat(earlyOrderedStops).isGreaterThan(SEEDS / 5);
  }

  private enum Stage {
    IDLE,
    STARTING,
    RUNNING,
    STOPPING
  }

  private static final class Planned extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  private static final class Game {
    final EngineRuntime runtime = new EngineRuntime();
    final List<Part> parts = new ArrayList<>();
    final List<String> log = new ArrayList<>();
    final List<String> faults = new ArrayList<>();
    final Random random;
    int callsLeft = 30;
    int nestedStarts;
    int orderedStops;
    int earlyOrderedStops;
    int depth;
    boolean finishing;
    boolean stoppingFromOutside;

    Game(int seed) {
      random = new Random(seed);
    }

    void play() {
      for (int i = 0; i < 3; i++) {
        attempt(() -> register(new Part(this), /* mayDepend= */ false));
      }
      attempt(runtime::initializeAll);
      for (int i = random.nextInt(8); i > 0; i--) {
        attempt(this::call);
      }
      finishing = true;
      try {
        stop(runtime::close);
      } catch (Planned expected) {
        log.add("a shutdown failed");
      }
      for (Part part : parts) {
        require(!part.open, part + " was never closed");
      }
      TYPES.forEach(type -> require(find(type) == null, type + " is still handed out"));
    }

    void call() {
      if (callsLeft-- <= 0) {
        return;
      }
      switch (random.nextInt(30)) {
        case 0 -> stop(runtime::close);
        case 1 -> stop(runtime::shutdownAll);
        case 2, 3 -> runtime.initializeAll();
        case 4, 5 -> register(parts.get(random.nextInt(parts.size())), /* mayDepend= */ false);
        default -> register(new Part(this), /* mayDepend= */ true);
      }
    }

    /** Inside a step the call waits. From outside it stops everything at once. */
    void stop(Runnable call) {
      if (depth > 0) {
        call.run();
        return;
      }
      stoppingFromOutside = true;
      try {
        call.run();
      } finally {
        stoppingFromOutside = false;
        parts.forEach(part -> require(part.stage == Stage.IDLE, part + " was not stopped"));
      }
    }

    void register(Part part, boolean mayDepend) {
      Class<?> type = TYPES.get(random.nextInt(TYPES.size()));
      Class<?>[] needs =
          TYPES.stream()
              .filter(each -> mayDepend && !each.equals(type) && random.nextInt(5) == 0)
              .toArray(Class<?>[]::new);
      log.add("register " + part + " as " + type.getSimpleName() + List.of(needs));
      part.needs.merge(type, List.of(needs), (first, second) -> List.of());
      registerAs(type, part, needs);
    }

    <T> void registerAs(Class<T> type, Part part, Class<?>[] needs) {
      runtime.register(type, type.cast(part), needs);
    }

    /** What a subsystem does in a step: some calls, whose exceptions it may let through. */
    void step() {
      depth++;
      try {
        while (random.nextInt(3) == 0) {
          if (random.nextBoolean()) {
            attempt(this::call);
          } else if (!finishing) {
            call();
          }
        }
        if (random.nextInt(12) == 0) {
          throw new Planned();
        }
      } finally {
        depth--;
      }
    }

    void attempt(Runnable call) {
      try {
        call.run();
      } catch (Planned | IllegalStateException refused) {
        log.add("caught " + refused.getMessage());
      }
    }

    /**
     * Tells a shutdown from a reload. The calls so far cannot, since a shutdown may have waited or
     * may follow from a failure. In a running engine this call does nothing.
     */
    boolean isShuttingDown() {
      try {
        runtime.initializeAll();
        return false;
      } catch (IllegalStateException refused) {
        return true;
      }
    }

    Part find(Class<?> type) {
      return (Part) runtime.context().findSubsystem(type);
    }

    void require(boolean holds, String fault) {
      if (!holds) {
        faults.add(fault);
      }
    }
  }

  private static final class Part implements Subsystem, AutoCloseable, A, B, C, D, E {
    final Game game;
    final int number;
    final Map<Class<?>, List<Class<?>>> needs = new HashMap<>();
    Stage stage = Stage.IDLE;
    boolean open;

    Part(Game game) {
      this.game = game;
      number = game.parts.size();
      game.parts.add(this);
    }

    @Override
    public void initialize(EngineContext context) {
      game.log.add("+" + this);
      game.require(stage == Stage.IDLE, this + " started while " + stage);
      game.nestedStarts += game.depth > 0 ? 1 : 0;
      open = true;
      stage = Stage.STARTING;
      try {
        game.step();
        stage = Stage.RUNNING;
      } finally {
        if (stage == Stage.STARTING) {
          game.log.add("failed " + this);
          stage = Stage.IDLE;
        }
      }
    }

    @Override
    public void shutdown() {
      game.log.add("-" + this);
      game.require(stage == Stage.RUNNING, this + " stopped while " + stage);
      // Dependents keep running across a reload.
      if (game.stoppingFromOutside || game.isShuttingDown()) {
        requireDependentsStopped();
      }
      // A shutdown that follows from a failed start may find a dependency that does not run.
      if (game.stoppingFromOutside) {
        requireDependenciesRunning();
      }
      stage = Stage.STOPPING;
      try {
        game.step();
      } finally {
        stage = Stage.IDLE;
      }
    }

    private void requireDependentsStopped() {
      for (Part other : game.parts) {
        if (!equals(other) && other.dependencies().contains(this)) {
          game.earlyOrderedStops += game.finishing ? 0 : 1;
          game.require(other.stage == Stage.IDLE, this + " stopped before " + other);
        }
      }
    }

    private void requireDependenciesRunning() {
      for (Part needed : dependencies()) {
        game.orderedStops++;
        game.require(needed != null && needed.stage == Stage.RUNNING, this + " outlived " + needed);
      }
    }

    /** What it needs under the types that it holds now, with null for a missing one. */
    private List<Part> dependencies() {
      return TYPES.stream()
          .filter(type -> equals(game.find(type)))
          .flatMap(type -> needs.get(type).stream())
          .map(game::find)
          .toList();
    }

    @Override
    public void close() {
      game.require(stage == Stage.IDLE, this + " was closed while " + stage);
      open = false;
    }

    @Override
    public String toString() {
      return "part " + number;
    }
  }
}
