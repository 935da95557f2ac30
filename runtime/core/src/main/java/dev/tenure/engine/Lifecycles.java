package dev.tenure.engine;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/** Knows which instances run and which are unclosed, so that no step happens twice or never. */
final class Lifecycles {
  private final EngineContext context;
  private final Set<Object> running = Collections.newSetFromMap(new IdentityHashMap<>());
  private final List<AutoCloseable> unclosed = new ArrayList<>();

  Lifecycles(EngineContext context) {
    this.context = context;
  }

  boolean isRunning(Object instance) {
    return running.contains(instance);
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
      if (!failures.attempt(instance, () -> subsystem.initialize(context))) {
        running.remove(instance);
      }
    }
    return isRunning(instance);
  }

  void stop(Object instance, Failures failures) {
    if (running.remove(instance) && instance instanceof Subsystem subsystem) {
      failures.attempt(instance, subsystem::shutdown);
    }
  }

  void close(Object instance, Failures failures) {
    int index = indexOf(instance);
    if (index >= 0) {
      failures.attempt(instance, unclosed.remove(index)::close);
    }
  }

  /** Closes, newest first, what never started or was replaced before the start. */
  void closeRest(Failures failures) {
    while (!unclosed.isEmpty()) {
      close(unclosed.get(unclosed.size() - 1), failures);
    }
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
