package dev.tenure.engine;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The game modules of one class loader, from {@link EngineRuntime#loadModules}. */
public final class LoadedModules implements AutoCloseable {
  private final EngineContext context;
  private final Author author = new Author();
  private final List<GameModule> modules = new ArrayList<>();

  // Null if the host shares the loader, and after the unload, so that it can be collected.
  private @Nullable ClassLoader ownLoader;
  private boolean closed;

  LoadedModules(EngineContext context, @Nullable ClassLoader ownLoader) {
    this.context = context;
    this.ownLoader = ownLoader;
  }

  void load(ModuleSource source, Failures failures) {
    if (!failures.attempt(source, () -> asAuthor(() -> source.forEachModule(this::add)))) {
      unload(failures);
    }
  }

  /** {@return the modules in load order; none after the unload} */
  public List<GameModule> modules() {
    return Collections.unmodifiableList(new ArrayList<>(modules));
  }

  /**
   * Updates each module in load order. After the unload there are none, so it does nothing.
   *
   * @param deltaSeconds the time to advance by
   */
  public void updateAll(float deltaSeconds) {
    Author.Current current = Author.current();
    Author outer = current.author;
    current.author = author;
    try {
      for (int i = 0; i < modules.size(); i++) {
        modules.get(i).update(deltaSeconds);
      }
    } finally {
      current.author = outer;
    }
  }

  /**
   * Unloads the modules in reverse order and removes the systems that they added. One that throws
   * does not keep the rest from unloading. The class loader is the caller's to close. Idempotent.
   */
  @Override
  public void close() {
    Failures failures = new Failures();
    unload(failures);
    failures.throwIfAny();
  }

  boolean isClosed() {
    return closed;
  }

  void unload(Failures failures) {
    closed = true;
    while (!modules.isEmpty()) {
      GameModule module = modules.remove(modules.size() - 1);
      failures.attempt(module, () -> asAuthor(module::unload));
    }
    author.removeSystems();
    ClassLoader loader = ownLoader;
    ownLoader = null;
    if (loader != null) {
      // A callback that the host ran for the module adds its systems in the host's name.
      for (Object subsystem : context.all()) {
        if (subsystem instanceof PhaseSystemManager manager) {
          manager.evict(entry -> loader.equals(entry.system.getClass().getClassLoader()));
        }
      }
    }
  }

  private void add(GameModule module) {
    module.load(context);
    modules.add(module);
  }

  private void asAuthor(Runnable code) {
    Author.Current current = Author.current();
    Author outer = current.author;
    current.author = author;
    try {
      code.run();
    } finally {
      current.author = outer;
    }
  }
}
