package dev.tenure.engine;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Knows which instances run and which are unclosed, so that no step happens twice or never. */
final class Lifecycles {
  private final EngineContext context;
  private final Set<Object> running = Collections.newSetFromMap(new IdentityHashMap<>());
  private final Set<Object> starting = Collections.newSetFromMap(new IdentityHashMap<>());
  private final List<AutoCloseable> unclosed = new ArrayList<>();
  private int stopsInProgress;

  Lifecycles(EngineContext context) {
    this.context = context;
  }

  /** True from the beginning of its start. */
  boolean isRunning(@Nullable Object instance) {
    return running.contains(instance);
  }

  boolean isStarting(@Nullable Object instance) {
    return starting.contains(instance);
  }

  boolean isAnyStopping() {
    return stopsInProgress > 0;
  }

  /** Takes on the duty to close an instance, whether or not it ever starts. */
  void adopt(Object instance) {
    if (instance instanceof AutoCloseable closeable && indexOf(closeable) < 0) {
      unclosed.add(closeable);
    }
  }

  /** Tells whether the instance runs afterwards. */
  boolean start(Object instance, Failures failures) {
    if (running.add(instance) && instance instanceof Subsystem subsystem) {
      // A subsystem that is started again may have opened its resources again.
      adopt(instance);
      starting.add(instance);
      if (!failures.attempt(instance, () -> subsystem.initialize(context))) {
        running.remove(instance);
      }
      starting.remove(instance);
    }
    return isRunning(instance);
  }

  void stop(Object instance, Failures failures) {
    if (running.remove(instance) && instance instanceof Subsystem subsystem) {
      runStop(instance, subsystem::shutdown, failures);
    }
  }

  void close(Object instance, Failures failures) {
    int index = indexOf(instance);
    if (index >= 0) {
      runStop(instance, unclosed.remove(index)::close, failures);
    }
  }

  /** Closes, newest first, what never started or was replaced before the start. */
  void closeRest(Failures failures) {
    while (!unclosed.isEmpty()) {
      close(unclosed.get(unclosed.size() - 1), failures);
    }
  }

  private void runStop(Object instance, Failures.Step step, Failures failures) {
    stopsInProgress++;
    failures.attempt(instance, step);
    stopsInProgress--;
  }

  @SuppressWarnings("ReferenceEquality") // Equal resources are still two resources.
  private int indexOf(Object instance) {
    for (int i = 0; i < unclosed.size(); i++) {
      if (unclosed.get(i) == instance) {
        return i;
      }
    }
    return -1;
  }
}
