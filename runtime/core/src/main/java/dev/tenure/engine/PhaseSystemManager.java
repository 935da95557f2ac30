package dev.tenure.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Runs systems one at a time: by {@link Phase}, then by {@link RunsAfter}, then as they were added.
 *
 * <p>Adding or removing a system during a tick takes effect at the next. A system's exception ends
 * the tick and reaches the caller; the manager stays usable. A tick allocates nothing, but for the
 * first after a change.
 */
public final class PhaseSystemManager implements Subsystem {
  private static final Set<Phase> EVERY_PHASE = EnumSet.allOf(Phase.class);

  private final List<ScheduledSystem> added = new ArrayList<>();

  // Null after a change. A tick in progress keeps the array that it began with.
  private ScheduledSystem @Nullable [] schedule;
  private @Nullable EngineContext context;
  // What a tick in progress may still run, although it was removed.
  private final List<ScheduledSystem> leaving = new ArrayList<>();
  private int ticksInProgress;

  /** Creates a manager with no systems. It can tick once a runtime has started it. */
  public PhaseSystemManager() {}

  @Override
  public void initialize(EngineContext context) {
    this.context = Objects.requireNonNull(context, "context");
  }

  @Override
  public void shutdown() {
    context = null;
  }

  /**
   * Adds a system in the phase that its {@link InPhase} gives.
   *
   * @param system the system
   * @throws IllegalArgumentException if it has no phase or was already added
   * @throws IllegalStateException if it would close a {@link RunsAfter} cycle
   */
  public void add(GameSystem system) {
    InPhase phase =
        Objects.requireNonNull(system, "system").getClass().getAnnotation(InPhase.class);
    if (phase == null) {
      throw new IllegalArgumentException(
          nameOf(system) + " has no phase: annotate it with @InPhase, or call add(Phase, system)");
    }
    add(phase.value(), system);
  }

  /**
   * Adds a system in the given phase, whatever its {@link InPhase} says.
   *
   * @param phase when it runs
   * @param system the system
   * @throws IllegalArgumentException if it was already added
   * @throws IllegalStateException if it would close a {@link RunsAfter} cycle
   */
  public void add(Phase phase, GameSystem system) {
    Objects.requireNonNull(phase, "phase");
    if (find(system) != null) {
      throw new IllegalArgumentException(nameOf(system) + " was already added");
    }
    ScheduledSystem entry = new ScheduledSystem(system, phase, Author.current().author);
    if (!entry.runsAfter.isEmpty()) {
      List<ScheduledSystem> trial = new ArrayList<>(added);
      trial.add(entry);
      var unused = ScheduledSystem.order(trial, phase);
    }
    added.add(entry);
    schedule = null;
    if (entry.author != null) {
      entry.author.addedTo(this);
    }
  }

  /**
   * Removes a system, if it is there.
   *
   * @param system the system
   */
  public void remove(GameSystem system) {
    ScheduledSystem entry = find(system);
    if (entry != null) {
      added.remove(entry);
      schedule = null;
      if (ticksInProgress > 0) {
        leaving.add(entry);
      }
    }
  }

  /**
   * Pauses or resumes a system at once. It keeps its place in the order.
   *
   * @param system the system
   * @param enabled whether it runs
   * @throws IllegalArgumentException if it was not added
   */
  public void setEnabled(GameSystem system, boolean enabled) {
    ScheduledSystem entry = find(system);
    if (entry == null) {
      throw new IllegalArgumentException(nameOf(system) + " was not added to this manager");
    }
    entry.enabled = enabled;
  }

  /**
   * Runs every phase.
   *
   * @param deltaSeconds the time to advance by
   * @throws IllegalStateException if the manager is not running
   */
  public void updateAll(float deltaSeconds) {
    update(EVERY_PHASE, deltaSeconds);
  }

  /**
   * Runs some phases, in phase order, as a fixed time step or a re-simulation needs.
   *
   * @param phases the phases to run
   * @param deltaSeconds the time to advance by
   * @throws IllegalStateException if the manager is not running
   */
  public void update(Set<Phase> phases, float deltaSeconds) {
    Objects.requireNonNull(phases, "phases");
    EngineContext running = context;
    if (running == null) {
      throw new IllegalStateException(
          "The PhaseSystemManager is not initialized: register it with an EngineRuntime and call"
              + " initializeAll() before the first tick");
    }
    Author.Current current = Author.current();
    Author outer = current.author;
    ticksInProgress++;
    try {
      for (ScheduledSystem entry : schedule()) {
        // A system may shut the engine down, and the rest would find their subsystems stopped.
        if (context != null && entry.enabled && phases.contains(entry.phase)) {
          current.author = entry.author;
          entry.system.update(running, deltaSeconds);
        }
      }
    } finally {
      current.author = outer;
      if (--ticksInProgress == 0) {
        leaving.clear();
      }
    }
  }

  /** Removes systems even from a tick in progress: the module that they need is gone. */
  void evict(Predicate<ScheduledSystem> unloaded) {
    for (ScheduledSystem entry : new ArrayList<>(added)) {
      if (unloaded.test(entry)) {
        remove(entry.system);
      }
    }
    leaving.stream().filter(unloaded).forEach(entry -> entry.enabled = false);
  }

  private ScheduledSystem[] schedule() {
    if (schedule == null) {
      schedule =
          Arrays.stream(Phase.values())
              .flatMap(phase -> ScheduledSystem.order(added, phase).stream())
              .toArray(ScheduledSystem[]::new);
    }
    return schedule;
  }

  @SuppressWarnings("ReferenceEquality") // Two equal records are two systems.
  private @Nullable ScheduledSystem find(GameSystem system) {
    Objects.requireNonNull(system, "system");
    for (ScheduledSystem entry : added) {
      if (entry.system == system) {
        return entry;
      }
    }
    return null;
  }

  private static String nameOf(GameSystem system) {
    return system.getClass().getName();
  }
}
