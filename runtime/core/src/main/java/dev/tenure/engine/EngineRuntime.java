package dev.tenure.engine;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Owns the subsystems: starts them in dependency order and stops them in reverse.
 *
 * <p>A subsystem may call the runtime while it starts or stops, but is never interrupted. A call
 * that would interrupt it, such as {@link #close()} or the replacement of its own type, returns at
 * once and takes effect when that step has ended.
 *
 * <p>Use a runtime from one thread; its {@link #context()} is thread-safe. Where several steps
 * fail, the first exception is thrown and carries the others as suppressed.
 */
public final class EngineRuntime implements AutoCloseable {
  private enum State {
    STOPPED,
    RUNNING,
    STOPPING,
    CLOSED
  }

  private final EngineContext context = EngineContext.open();
  private final Lifecycles lifecycles = new Lifecycles(context);
  private final List<LoadedModules> modules = new ArrayList<>();
  // What the context hands out. It lags behind the registry while a newcomer starts.
  private final Map<Class<?>, Object> handedOut = new HashMap<>();
  // In the order in which their starts ended. Types, so that a replacement keeps its place.
  private final Set<Class<?>> started = new LinkedHashSet<>();
  // Calls that would have interrupted a subsystem. The outermost call runs them.
  private final Deque<Consumer<Failures>> waiting = new ArrayDeque<>();
  private int callsInProgress;
  private Registry registry = Registry.EMPTY;
  private State state = State.STOPPED;
  private boolean closing;

  /** Opens a runtime with no subsystems. {@link EngineContext#get()} counts it until it closes. */
  public EngineRuntime() {}

  /**
   * Registers a subsystem. A {@link Subsystem} is started and stopped, an {@link AutoCloseable} is
   * closed, and anything else is only handed out.
   *
   * <p>Registering a type again replaces it. In a running engine the old one is stopped and the new
   * one started, and only then handed out; if it fails to start, the old one is started again.
   *
   * @param <T> the subsystem's type
   * @param type the type to look it up by
   * @param instance the subsystem
   * @param dependsOn the types that must start before it
   * @throws IllegalStateException if the engine runs and a dependency is missing or makes a cycle
   */
  public <T> void register(Class<T> type, T instance, Class<?>... dependsOn) {
    requireUsable();
    Objects.requireNonNull(type, "type");
    Objects.requireNonNull(instance, "instance");
    if (!type.isInstance(instance)) {
      throw new IllegalArgumentException(
          instance.getClass().getName() + " is not a " + type.getName());
    }
    List<Class<?>> dependencies = new ArrayList<>(Arrays.asList(dependsOn));
    dependencies.forEach(dependency -> Objects.requireNonNull(dependency, "dependsOn"));
    Registry.Entry entry = new Registry.Entry(type, instance, dependencies);
    if (state == State.RUNNING) {
      var unused = registry.with(entry).prerequisitesOf(instance);
    }
    lifecycles.adopt(instance);
    if (lifecycles.isAnyStopping() || lifecycles.isStarting(registry.instanceOf(type))) {
      waiting.add(failures -> add(entry, failures));
    } else {
      perform(failures -> add(entry, failures));
    }
  }

  /**
   * Starts every subsystem, dependencies first and otherwise as registered. If one fails, those
   * that had started are stopped. Does nothing in a running engine.
   *
   * @throws IllegalStateException before anything starts, for a missing dependency or a cycle
   */
  public void initializeAll() {
    requireUsable();
    if (state == State.RUNNING) {
      return;
    }
    List<Object> order = registry.startOrder();
    state = State.RUNNING;
    perform(
        failures -> {
          for (Object instance : order) {
            // A subsystem that starts may replace a later one, or shut the engine down.
            if (state == State.RUNNING && registry.holds(instance)) {
              if (start(instance, failures)) {
                runWaiting(failures);
              }
              if (failures.any()) {
                stop(failures);
              }
            }
          }
        });
  }

  /**
   * Unloads the modules, then stops the subsystems: dependents first, and otherwise in reverse
   * start order. One that throws does not keep the rest from stopping. The runtime stays open and
   * can be started again, once each {@link AutoCloseable}, which this has closed, is replaced.
   */
  public void shutdownAll() {
    if (callsInProgress > 0) {
      waiting.add(this::stop);
    } else {
      perform(this::stop);
    }
  }

  /** {@return the context that hands out this runtime's subsystems} */
  public EngineContext context() {
    return context;
  }

  /**
   * Loads the {@link GameModule} providers that a class loader itself defines, not those of its
   * parents. If one fails to load, those before it are unloaded.
   *
   * @param loader the modules' loader, which must take Tenure's classes from the host
   * @return the modules, to update and to unload
   * @throws IllegalArgumentException if the loader has its own copy of Tenure, or sees none
   */
  public LoadedModules loadModules(ClassLoader loader) {
    requireUsable();
    ModuleSource source = new ModuleSource(Objects.requireNonNull(loader, "loader"));
    // Android has no StackWalker.
    StackTraceElement[] stack = new Throwable().getStackTrace();
    boolean shared =
        source.definesTenure() || (stack.length > 1 && source.defines(stack[1].getClassName()));
    LoadedModules loaded = new LoadedModules(context, shared ? null : loader);
    modules.removeIf(LoadedModules::isClosed);
    perform(
        failures -> {
          loaded.load(source, failures);
          modules.add(loaded);
        });
    return loaded;
  }

  /**
   * Shuts down, closes what never started, and empties the context. Called during a start or a
   * shutdown, it takes effect when that ends. Idempotent.
   */
  @Override
  public void close() {
    closing = true;
    shutdownAll();
  }

  private void perform(Consumer<Failures> call) {
    Failures failures = new Failures();
    callsInProgress++;
    failures.attempt(this, () -> call.accept(failures));
    runWaiting(failures);
    callsInProgress--;
    failures.throwIfAny();
  }

  /** Only in the outermost call is no subsystem or module in the middle of a step. */
  private void runWaiting(Failures failures) {
    while (callsInProgress == 1 && !waiting.isEmpty()) {
      failures.attempt(this, () -> waiting.remove().accept(failures));
    }
  }

  private void add(Registry.Entry entry, Failures failures) {
    if (state == State.STOPPED) {
      registry = registry.with(entry);
      handOut(Collections.singleton(entry.type));
    } else if (state == State.RUNNING) {
      if (startPrerequisites(entry, failures)) {
        replace(entry, failures);
      } else {
        closeUnlessRegistered(entry.instance, failures);
      }
    }
  }

  /** During {@link #initializeAll}, what a newcomer needs may not have had its turn yet. */
  private boolean startPrerequisites(Registry.Entry entry, Failures failures) {
    for (Object needed : registry.with(entry).prerequisitesOf(entry.instance)) {
      if (!lifecycles.isRunning(needed)) {
        // Its start may change the registry, so the rest of the list is worked out again.
        return start(needed, failures) && startPrerequisites(entry, failures);
      }
      // One that is still starting has registered a dependent, which must be able to find it.
      handOut(registry.typesOf(needed));
    }
    return true;
  }

  private void replace(Registry.Entry entry, Failures failures) {
    Registry before = registry;
    Object old = before.instanceOf(entry.type);
    boolean oldWasRunning = lifecycles.isRunning(old);
    registry = before.with(entry);
    if (old != null && !registry.holds(old)) {
      lifecycles.stop(old, failures);
    }
    if (start(entry.instance, failures)) {
      handOut(Collections.singleton(entry.type));
      closeUnlessRegistered(old, failures);
      return;
    }
    List<Class<?>> types = registry.typesOf(entry.instance);
    registry = registry.undo(entry, before);
    handOut(types);
    dropOrphans(failures);
    closeUnlessRegistered(entry.instance, failures);
    if (old != null && oldWasRunning && registry.holds(old) && !restart(old, failures)) {
      waiting.addFirst(this::stop);
    }
  }

  /** What the failed newcomer registered may make a cycle with the old one's dependencies. */
  private boolean restart(Object old, Failures failures) {
    return failures.attempt(old, () -> registry.prerequisitesOf(old)) && start(old, failures);
  }

  /** Stops and forgets what depends on a newcomer that failed to start. */
  private void dropOrphans(Failures failures) {
    List<Object> orphans = registry.orphans();
    if (state != State.RUNNING || orphans.isEmpty()) {
      return;
    }
    if (orphans.stream().anyMatch(lifecycles::isStarting)) {
      waiting.addFirst(this::dropOrphans);
      return;
    }
    for (Object orphan : orphans) {
      List<Class<?>> types = registry.typesOf(orphan);
      lifecycles.stop(orphan, failures);
      registry = registry.without(orphan);
      started.removeAll(types);
      handOut(types);
      lifecycles.close(orphan, failures);
    }
  }

  private boolean start(Object instance, Failures failures) {
    boolean runs = lifecycles.start(instance, failures);
    if (runs) {
      started.addAll(registry.typesOf(instance));
    }
    return runs;
  }

  private void stop(Failures failures) {
    if (state == State.CLOSED) {
      return;
    }
    state = State.STOPPING;
    while (!modules.isEmpty()) {
      modules.remove(modules.size() - 1).unload(failures);
    }
    for (Object instance : registry.stopOrder(started, lifecycles::isRunning)) {
      lifecycles.stop(instance, failures);
      lifecycles.close(instance, failures);
    }
    started.clear();
    state = closing ? State.CLOSED : State.STOPPED;
    if (closing) {
      lifecycles.closeRest(failures);
      registry = Registry.EMPTY;
      handedOut.clear();
      context.close();
    }
  }

  private void closeUnlessRegistered(@Nullable Object instance, Failures failures) {
    if (instance != null && !registry.holds(instance)) {
      lifecycles.close(instance, failures);
    }
  }

  /** Brings the context up to date for these types. */
  private void handOut(Collection<Class<?>> types) {
    for (Class<?> type : types) {
      handedOut.compute(type, (unused, old) -> registry.instanceOf(type));
    }
    context.publish(handedOut);
  }

  private void requireUsable() {
    if (state == State.CLOSED || state == State.STOPPING) {
      throw new IllegalStateException(
          "The EngineRuntime is " + (state == State.CLOSED ? "closed" : "shutting down"));
    }
  }
}
