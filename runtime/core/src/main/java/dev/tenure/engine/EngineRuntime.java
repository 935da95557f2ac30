package dev.tenure.engine;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/**
 * Owns the subsystems: starts them in dependency order and stops them in reverse.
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
  // Stopped, but still registered while their replacements start.
  private final Set<Object> retiring = Collections.newSetFromMap(new IdentityHashMap<>());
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
    List<Class<?>> dependencies = List.of(dependsOn);
    if (state == State.RUNNING) {
      registerLive(type, instance, dependencies);
    } else {
      lifecycles.adopt(instance);
      publish(registry.with(type, instance, dependencies));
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
    Failures failures = new Failures();
    for (Object instance : order) {
      // A subsystem that starts may replace a later one, or shut the engine down.
      if (state == State.RUNNING
          && registry.holds(instance)
          && !lifecycles.start(instance, failures)) {
        stop(failures);
      }
    }
    failures.throwIfAny();
  }

  /**
   * Unloads the modules, then stops the subsystems in reverse start order. One that throws does not
   * keep the rest from stopping. The runtime stays open and can be started again, once each {@link
   * AutoCloseable}, which this has closed, is replaced.
   */
  public void shutdownAll() {
    Failures failures = new Failures();
    stop(failures);
    failures.throwIfAny();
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
    Class<?> host =
        StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE).getCallerClass();
    LoadedModules loaded =
        LoadedModules.load(Objects.requireNonNull(loader, "loader"), host, context);
    modules.removeIf(LoadedModules::isClosed);
    modules.add(loaded);
    return loaded;
  }

  /**
   * Shuts down, closes what never started, and empties the context. Called during a shutdown, it
   * takes effect when that ends. Idempotent.
   */
  @Override
  public void close() {
    closing = true;
    shutdownAll();
  }

  private void registerLive(Class<?> type, Object instance, List<Class<?>> dependsOn) {
    Registry changed = registry.with(type, instance, dependsOn);
    List<Object> order = changed.startOrderFor(instance);
    Object old = registry.instanceOf(type);
    Object retired = old == null || changed.holds(old) ? null : old;
    boolean wasRunning = retired != null && lifecycles.isRunning(retired);
    Failures failures = new Failures();
    lifecycles.adopt(instance);
    if (retired != null) {
      retiring.add(retired);
      lifecycles.stop(retired, failures);
    }
    // During initializeAll, what the newcomer needs may not have had its turn yet.
    boolean started = true;
    for (Object next : order) {
      started = retiring.contains(next) || lifecycles.start(next, failures);
      if (!started || lifecycles.isRunning(instance)) {
        break;
      }
    }
    retiring.remove(retired);
    if (started) {
      // Not "changed": the newcomer may have registered others while it started.
      publish(registry.with(type, instance, dependsOn));
      if (retired != null) {
        lifecycles.close(retired, failures);
      }
    } else {
      if (!registry.holds(instance)) {
        lifecycles.close(instance, failures);
      }
      if (retired != null && wasRunning && !lifecycles.start(retired, failures)) {
        stop(failures);
      }
    }
    failures.throwIfAny();
  }

  private void stop(Failures failures) {
    if (state == State.STOPPING || state == State.CLOSED) {
      return;
    }
    List<Object> order = state == State.RUNNING ? registry.startOrder() : List.of();
    state = State.STOPPING;
    while (!modules.isEmpty()) {
      modules.remove(modules.size() - 1).unload(failures);
    }
    for (int i = order.size() - 1; i >= 0; i--) {
      Object instance = order.get(i);
      if (lifecycles.isRunning(instance)) {
        lifecycles.stop(instance, failures);
        lifecycles.close(instance, failures);
      }
    }
    state = closing ? State.CLOSED : State.STOPPED;
    if (closing) {
      lifecycles.closeRest(failures);
      registry = Registry.EMPTY;
      context.close();
    }
  }

  private void publish(Registry changed) {
    registry = changed;
    context.publish(changed.instances());
  }

  private void requireUsable() {
    if (state == State.CLOSED || state == State.STOPPING) {
      throw new IllegalStateException(
          "The EngineRuntime is " + (state == State.CLOSED ? "closed" : "shutting down"));
    }
  }
}
