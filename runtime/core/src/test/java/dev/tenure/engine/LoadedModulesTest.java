package dev.tenure.engine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.ref.WeakReference;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LoadedModulesTest {
  private static final String SOURCE =
      """
      import dev.tenure.engine.*;

      public class Mod implements GameModule {
        public static class Broken implements GameModule {
          public void load(EngineContext context) {
            context.subsystem(PhaseSystemManager.class)
                .add(Phase.AI, context.subsystem(GameSystem.class));
            throw new IllegalStateException("broken mod");
          }
        }

        private StringBuilder log;
        private PhaseSystemManager systems;

        public void load(EngineContext context) {
          log = context.subsystem(StringBuilder.class).append("load ");
          systems = context.subsystem(PhaseSystemManager.class);
          systems.add(Phase.AI, (c, dt) -> log.append("mod "));
          Runnable[] callback = context.findSubsystem(Runnable[].class);
          if (callback != null) {
            callback[0] = () -> systems.add(Phase.AI, (c, dt) -> log.append("callback "));
          }
        }

        public void update(float dt) {
          systems.add(Phase.AI, EngineContext.get().subsystem(GameSystem.class));
        }

        public void unload() {
          log.append("unload ");
        }
      }
      """;
  private static final URL TENURE =
      GameModule.class.getProtectionDomain().getCodeSource().getLocation();

  @TempDir static Path directory;

  private final EngineRuntime runtime = new EngineRuntime();
  private final PhaseSystemManager manager = new PhaseSystemManager();
  private final StringBuilder log = new StringBuilder();

  @BeforeAll
  static void compile() throws Exception {
    Path source = Files.writeString(directory.resolve("Mod.java"), SOURCE);
    String classPath = Path.of(TENURE.toURI()).toString();
    String[] arguments = {"-proc:none", "-cp", classPath, source.toString()};
    assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments)).isZero();
  }

  @BeforeEach
  void start() {
    runtime.register(StringBuilder.class, log);
    runtime.register(PhaseSystemManager.class, manager);
    runtime.register(GameSystem.class, (context, dt) -> log.append("lent "));
    runtime.initializeAll();
    manager.add(Phase.RENDER, (context, dt) -> log.append("host "));
  }

  @AfterEach
  void close() {
    runtime.close();
  }

  private static URL jar(String... providers) throws Exception {
    Path jar = Files.createTempFile(directory, "mod", ".jar");
    try (var out = new JarOutputStream(Files.newOutputStream(jar))) {
      for (String name : new String[] {"Mod.class", "Mod$Broken.class"}) {
        out.putNextEntry(new JarEntry(name));
        out.write(Files.readAllBytes(directory.resolve(name)));
      }
      out.putNextEntry(new JarEntry("META-INF/services/" + GameModule.class.getName()));
      out.write(String.join("\n", providers).getBytes(UTF_8));
    }
    return jar.toUri().toURL();
  }

  private URLClassLoader loader(String... providers) throws Exception {
    return new URLClassLoader(new URL[] {jar(providers)}, getClass().getClassLoader());
  }

  private record Played(LoadedModules modules, WeakReference<ClassLoader> loader) {}

  private Played play() throws Exception {
    try (URLClassLoader loader = loader("Mod");
        LoadedModules modules = runtime.loadModules(loader)) {
      modules.updateAll(1);
      manager.updateAll(1);
      return new Played(modules, new WeakReference<>(loader));
    }
  }

  @Test
  void aModuleInAJarUsesTheHostAndItsLoaderIsCollectedAfterTheUnload() throws Exception {
    Played played = play();
    for (int i = 0; i < 20 && played.loader().get() != null; i++) {
      System.gc();
    }
    assertThat(played.loader().get()).isNull();
    assertThat(played.modules().modules()).isEmpty();
    manager.updateAll(1);
    assertThat(log).hasToString("load mod lent host unload host ");
  }

  @Test
  void systemsAddedFromACallbackGoToo() throws Exception {
    Runnable[] callback = new Runnable[1];
    runtime.register(Runnable[].class, callback);
    try (URLClassLoader loader = loader("Mod")) {
      LoadedModules modules = runtime.loadModules(loader);
      callback[0].run();
      manager.updateAll(1);
      modules.close();
    }
    manager.updateAll(1);
    assertThat(log).hasToString("load mod callback host unload host ");
  }

  @Test
  void anUnloadDuringATickStopsItsSystemsAtOnce() throws Exception {
    try (URLClassLoader loader = loader("Mod")) {
      LoadedModules modules = runtime.loadModules(loader);
      manager.add(Phase.PHYSICS, (context, dt) -> modules.close());
      manager.updateAll(1);
    }
    assertThat(log).hasToString("load unload host ");
  }

  @Test
  void anUnloadAlsoStopsASystemThatWasRemovedInTheSameTick() throws Exception {
    try (URLClassLoader loader = loader("Mod")) {
      LoadedModules modules = runtime.loadModules(loader);
      modules.updateAll(1);
      manager.add(
          Phase.PHYSICS,
          (context, dt) -> {
            manager.remove(context.subsystem(GameSystem.class));
            modules.close();
          });
      manager.updateAll(1);
    }
    assertThat(log).hasToString("load unload host ");
  }

  @Test
  void aFailedLoadUnloadsTheOthersAndLeavesNoSystem() throws Exception {
    try (URLClassLoader loader = loader("Mod", "Mod$Broken")) {
      assertThatThrownBy(() -> runtime.loadModules(loader)).hasMessage("broken mod");
    }
    manager.updateAll(1);
    assertThat(log).hasToString("load unload host ");
  }

  @Test
  void theModulesOfAParentLoaderAreLeftAlone() throws Exception {
    // Constructing the parent's second provider would throw.
    try (URLClassLoader parent = loader("Mod", "Missing");
        URLClassLoader child = new URLClassLoader(new URL[0], parent)) {
      assertThat(runtime.loadModules(child).modules()).isEmpty();
    }
  }

  @Test
  void shutdownUnloadsModules() throws Exception {
    try (URLClassLoader loader = loader("Mod")) {
      runtime.loadModules(loader);
      runtime.shutdownAll();
    }
    assertThat(log).hasToString("load unload ");
  }

  @Test
  void aLoaderWithItsOwnTenureOrNoneIsRefused() throws Exception {
    try (var own = new URLClassLoader(new URL[] {jar("Mod"), TENURE}, null);
        var blind = new URLClassLoader(new URL[] {jar("Mod")}, null)) {
      assertThatThrownBy(() -> runtime.loadModules(own)).hasMessageContaining("own copy of Tenure");
      assertThatThrownBy(() -> runtime.loadModules(blind))
          .hasMessageContaining("cannot see Tenure");
    }
  }
}
