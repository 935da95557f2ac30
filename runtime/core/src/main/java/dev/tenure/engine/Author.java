package dev.tenure.engine;

import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A group of loaded modules, as the one who added a system. A system's class cannot tell: a module
 * may add one of the host's, or share the host's class loader.
 */
final class Author {
  /**
   * Whose code a thread runs now; null stands for the host. Mutable, so a tick allocates nothing.
   */
  static final class Current {
    @Nullable Author author;
  }

  @SuppressWarnings("GlobalSubsystem") // Set only while a module's code runs.
  private static final ThreadLocal<Current> CURRENT = ThreadLocal.withInitial(Current::new);

  private final Set<PhaseSystemManager> managers = new LinkedHashSet<>();

  static Current current() {
    return CURRENT.get();
  }

  void addedTo(PhaseSystemManager manager) {
    managers.add(manager);
  }

  void removeSystems() {
    for (PhaseSystemManager manager : managers) {
      manager.evict(system -> equals(system.author));
    }
    managers.clear();
  }
}
