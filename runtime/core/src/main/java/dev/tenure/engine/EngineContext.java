package dev.tenure.engine;

import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Hands out the subsystems of one {@link EngineRuntime}. Thread-safe; lookups take no lock. */
public final class EngineContext {
  @SuppressWarnings("GlobalSubsystem") // Behind get(); a runtime leaves it when it closes.
  private static final List<EngineContext> OPEN = new CopyOnWriteArrayList<>();

  @SuppressWarnings("GlobalSubsystem") // Behind get(); the host sets and clears it.
  private static volatile @Nullable EngineContext injected;

  // Replaced whole, so that a lookup never sees a half-made change.
  private volatile Map<Class<?>, Object> subsystems = Collections.emptyMap();
  private volatile boolean closed;

  private EngineContext() {}

  /**
   * Finds the context, for code that was not handed one.
   *
   * @return the injected context, or else that of the only open runtime
   * @throws IllegalStateException if none is injected, and no runtime or several are open
   */
  public static EngineContext get() {
    EngineContext chosen = injected;
    if (chosen != null) {
      return chosen;
    }
    Object[] open = OPEN.toArray();
    if (open.length == 1) {
      return (EngineContext) open[0];
    }
    throw new IllegalStateException(
        open.length == 0
            ? "No EngineRuntime is open and no context is injected: create a runtime first"
            : "Several EngineRuntimes are open ("
                + open.length
                + ") and no context is injected: choose one with EngineContext.setInjected");
  }

  /**
   * Chooses what {@link #get()} returns on every thread, until that context's runtime closes.
   *
   * @param context the context, or null to withdraw the choice
   */
  public static synchronized void setInjected(@Nullable EngineContext context) {
    injected = context;
  }

  /**
   * Looks up a subsystem that must be there.
   *
   * @param <T> the subsystem's type
   * @param type exactly the type that it was registered under
   * @return the subsystem
   * @throws IllegalStateException if there is none
   */
  public <T> T subsystem(Class<T> type) {
    T found = findSubsystem(type);
    if (found == null) {
      List<String> known =
          subsystems.keySet().stream().map(Class::getName).sorted().collect(Collectors.toList());
      throw new IllegalStateException(
          "No subsystem is registered as "
              + type.getName()
              + (closed ? ": the runtime is closed" : "; registered: " + known));
    }
    return found;
  }

  /**
   * Looks up a subsystem that may be missing.
   *
   * @param <T> the subsystem's type
   * @param type exactly the type that it was registered under
   * @return the subsystem, or null if there is none
   */
  public <T> @Nullable T findSubsystem(Class<T> type) {
    return type.cast(subsystems.get(Objects.requireNonNull(type, "type")));
  }

  static EngineContext open() {
    EngineContext context = new EngineContext();
    OPEN.add(context);
    return context;
  }

  void publish(Map<Class<?>, Object> current) {
    subsystems = new HashMap<>(current);
  }

  Collection<Object> all() {
    return subsystems.values();
  }

  void close() {
    closed = true;
    subsystems = Collections.emptyMap();
    OPEN.remove(this);
    withdraw(this);
  }

  private static synchronized void withdraw(EngineContext context) {
    if (context.equals(injected)) {
      injected = null;
    }
  }
}
