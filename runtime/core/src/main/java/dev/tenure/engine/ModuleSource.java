package dev.tenure.engine;

import static java.util.stream.Collectors.toList;

import java.io.IOException;
import java.net.URL;
import java.util.Arrays;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.ServiceLoader;
import java.util.function.Consumer;

/** A class loader, as the place that game modules come from. */
final class ModuleSource {
  private final ClassLoader loader;

  /** Refuses a loader that does not take Tenure from the host. */
  ModuleSource(ClassLoader loader) {
    this.loader = loader;
    for (Class<?> type : Arrays.asList(GameModule.class, EngineContext.class, GameSystem.class)) {
      try {
        if (!Class.forName(type.getName(), false, loader).equals(type)) {
          throw new IllegalArgumentException(
              String.format(
                  "The class loader %s resolves its own copy of Tenure (%s), so its modules cannot"
                      + " see the host's subsystems. Leave tenure-core out of the module's jar,"
                      + " and make the host's loader its parent.",
                  loader, type.getName()));
        }
      } catch (ClassNotFoundException e) {
        throw new IllegalArgumentException(
            "The class loader " + loader + " cannot see Tenure. Make the host's loader its parent.",
            e);
      }
    }
  }

  boolean definesTenure() {
    return loader.equals(GameModule.class.getClassLoader());
  }

  boolean defines(String className) {
    try {
      return loader.equals(Class.forName(className, false, loader).getClassLoader());
    } catch (ClassNotFoundException e) {
      return false;
    }
  }

  /** Constructs, one at a time, the modules that the loader itself defines. */
  void forEachModule(Consumer<GameModule> action) {
    for (GameModule module : ServiceLoader.load(GameModule.class, new OwnResources(loader))) {
      if (loader.equals(module.getClass().getClassLoader())) {
        action.accept(module);
      }
    }
  }

  /**
   * Hides the service files of a loader's parents, whose modules must not be constructed. Android
   * has no {@code ServiceLoader.stream()} to filter them with.
   */
  private static final class OwnResources extends ClassLoader {
    private final ClassLoader loader;

    OwnResources(ClassLoader loader) {
      super(loader);
      this.loader = loader;
    }

    @Override
    public Enumeration<URL> getResources(String name) throws IOException {
      List<URL> own = Collections.list(loader.getResources(name));
      if (loader.getParent() != null) {
        for (URL inherited : Collections.list(loader.getParent().getResources(name))) {
          // Once only: a loader that looks at itself first may share a jar with its parent.
          int index =
              own.stream().map(URL::toString).collect(toList()).indexOf(inherited.toString());
          if (index >= 0) {
            own.remove(index);
          }
        }
      }
      return Collections.enumeration(own);
    }
  }
}
