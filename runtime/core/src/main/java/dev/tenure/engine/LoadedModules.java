package dev.tenure.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;

/** The game modules of one class loader, from {@link EngineRuntime#loadModules}. */
public final class LoadedModules implements AutoCloseable {
  private final EngineContext context;
  private final Author author = new Author();
  private final List<GameModule> modules = new ArrayList<>();

  // Null if the host shares the loader, and after the unload, so that it can be collected.
  private @Nullable ClassLoader ownLoader;
  private boolean closed;

  private LoadedModules(EngineContext context, @Nullable ClassLoader ownLoader) {
    this.context = context;
    this.ownLoader = ownLoader;
  }

  static LoadedModules load(ClassLoader loader, Class<?> host, EngineContext context) {
    requireHostsTenure(loader);
    boolean shared = sees(host, loader) || sees(GameModule.class, loader);
    LoadedModules loaded = new LoadedModules(context, shared ? null : loader);
    Failures failures = new Failures();
    if (!failures.attempt(loader, () -> loaded.asAuthor(() -> loaded.loadEach(loader)))) {
      loaded.unload(failures);
    }
    failures.throwIfAny();
    return loaded;
  }

  /** {@return the modules in load order; none after the unload} */
  public List<GameModule> modules() {
    return List.copyOf(modules);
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

  private void loadEach(ClassLoader loader) {
    for (var provider : ServiceLoader.load(GameModule.class, loader).stream().toList()) {
      if (loader.equals(provider.type().getClassLoader())) {
        GameModule module = provider.get();
        module.load(context);
        modules.add(module);
      }
    }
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

  private static boolean sees(Class<?> type, ClassLoader loader) {
    for (ClassLoader at = type.getClassLoader(); at != null; at = at.getParent()) {
      if (at.equals(loader)) {
        return true;
      }
    }
    return false;
  }

  private static void requireHostsTenure(ClassLoader loader) {
    for (Class<?> type : List.of(GameModule.class, EngineContext.class, GameSystem.class)) {
      try {
        if (!Class.forName(type.getName(), false, loader).equals(type)) {
          throw new IllegalArgumentException(
              ("The class loader %s resolves its own copy of Tenure (%s), so its modules cannot"
                      + " see the host's subsystems. Leave tenure-core out of the module's jar,"
                      + " and make the host's loader its parent.")
                  .formatted(loader, type.getName()));
        }
      } catch (ClassNotFoundException e) {
        throw new IllegalArgumentException(
            "The class loader " + loader + " cannot see Tenure. Make the host's loader its parent.",
            e);
      }
    }
  }
}
