package dev.tenure.archunit;

import static dev.tenure.archunit.Twins.violations;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.tngtech.archunit.ArchConfiguration;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.Location;
import com.tngtech.archunit.lang.ArchRule;
import com.tngtech.archunit.library.freeze.FreezingArchRule;
import dev.tenure.archunit.internal.roles.Tenure;
import dev.tenure.engine.EngineRuntime;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The ways in which users import classes and run the rules. */
class IntegrationTest {
  /** Breaks each of six rules once. */
  private static final String GAME =
      """
      class Physics implements Subsystem {
        static Physics instance;
        static Physics getInstance() { return instance; }
      }
      @InPhase(Phase.RENDER) class Draw implements GameSystem {
        public void update(EngineContext c, float dt) { org.lwjgl.opengl.GL11.glFlush(); }
      }
      @InPhase(Phase.AI) @RunsAfter(Draw.class) class Think implements GameSystem {
        public void update(EngineContext c, float dt) { org.lwjgl.system.linux.UNISTD.getpid(); }
      }
      public class Mod implements GameModule {
        public void load(EngineContext c) {
          Physics.getInstance();
          c.subsystem(PhaseSystemManager.class).add(new Draw());
        }
      }
      class Main {
        public static void main(String[] args) {
          EngineRuntime r = new EngineRuntime();
          r.register(Physics.class, new Physics());
          r.register(PhaseSystemManager.class, new PhaseSystemManager());
          r.initializeAll();
          r.loadModules(Main.class.getClassLoader());
          r.context().subsystem(PhaseSystemManager.class).updateAll(1);
        }
      }
      //// /META-INF/services/dev.tenure.engine.GameModule
      game.Mod
      """;

  private static final ArchRule ALL = EngineArchitecture.builder().build().allRules();
  private static final Fixture FIXTURE = Fixture.compile(GAME);
  private static final List<String> EXPECTED = violations(ALL, FIXTURE.classes());

  @TempDir Path directory;

  @Test
  void checkThrowsWithEachViolation() {
    assertThat(EXPECTED).hasSize(6);
    assertThatThrownBy(() -> ALL.check(FIXTURE.classes()))
        .isInstanceOf(AssertionError.class)
        .hasMessageContaining("'the engine keeps its architecture' was violated (6 times)")
        .hasMessageContainingAll(EXPECTED.toArray(String[]::new));
  }

  @Test
  void importingTenureItselfChangesNothing() throws Exception {
    URL runtime = EngineRuntime.class.getProtectionDomain().getCodeSource().getLocation();
    JavaClasses both =
        new ClassFileImporter()
            .importLocations(List.of(Location.of(FIXTURE.directory()), Location.of(runtime)));
    assertThat(both.contain(EngineRuntime.class)).isTrue();
    assertThat(violations(ALL, both)).isEqualTo(EXPECTED);
  }

  @Test
  void norDoesResolvingNothing() {
    assertThat(violations(ALL, FIXTURE.classesAlone())).isEqualTo(EXPECTED);
  }

  @Test
  void norDoesAJarWithASpaceInItsPath() throws IOException {
    Path jar = Files.createDirectory(directory.resolve("my games")).resolve("game.jar");
    String[] arguments = {"cf", jar.toString(), "-C", FIXTURE.directory().toString(), "."};
    assertThat(ToolProvider.findFirst("jar").orElseThrow().run(System.out, System.err, arguments))
        .isZero();
    assertThat(violations(ALL, new ClassFileImporter().importUrl(jar.toUri().toURL())))
        .isEqualTo(EXPECTED);
  }

  @Test
  void classesInATestFolderDoNotCount() throws IOException {
    Path main = Fixture.compile(GAME, directory.resolve("my game/target/classes")).directory();
    String helper = "class Fake implements Subsystem { static Fake it = new Fake(); }";
    Path tests =
        Fixture.compile(helper, directory.resolve("my game/target/test-classes")).directory();
    assertThat(violations(ALL, new ClassFileImporter().importPaths(main, tests)))
        .isEqualTo(EXPECTED);
  }

  /** Run in a class loader that has no Tenure runtime. */
  public static final class Isolated implements Function<Path, List<String>> {
    @Override
    public List<String> apply(Path game) {
      ArchRule all = EngineArchitecture.builder().build().allRules();
      return all.evaluate(new ClassFileImporter().importPath(game)).getFailureReport().getDetails();
    }
  }

  @Test
  void theRulesNeedNoTenureRuntime() throws Exception {
    List<URL> classPath = new ArrayList<>();
    for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
      URL url = Path.of(entry).toUri().toURL();
      try (URLClassLoader one = new URLClassLoader(new URL[] {url}, null)) {
        if (one.findResource("dev/tenure/engine/Phase.class") == null
            && one.findResource("dev/tenure/rhi/RhiDevice.class") == null) {
          classPath.add(url);
        }
      }
    }
    Thread thread = Thread.currentThread();
    ClassLoader outer = thread.getContextClassLoader();
    try (var loader =
        new URLClassLoader(classPath.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
      assertThatThrownBy(() -> loader.loadClass(Tenure.RUNTIME))
          .isInstanceOf(ClassNotFoundException.class);
      thread.setContextClassLoader(loader);
      Class<?> type = loader.loadClass(Isolated.class.getName());
      Object found =
          type.getMethod("apply", Path.class)
              .invoke(type.getConstructor().newInstance(), FIXTURE.directory());
      assertThat(found).isEqualTo(EXPECTED);
    } finally {
      thread.setContextClassLoader(outer);
    }
  }

  @Test
  void aFrozenRuleToleratesMovedLinesAndReportsOnlyWhatIsNew() {
    withStore(
        () -> {
          FreezingArchRule.freeze(ALL).check(FIXTURE.classes());
          JavaClasses later =
              Fixture.compile("\nclass Hud { static Physics copy; }\n" + GAME).classes();
          assertThat(violations(FreezingArchRule.freeze(ALL), later))
              .singleElement()
              .asString()
              .contains("game.Hud.copy");
        });
  }

  @Test
  void frozenGarbageSurvivesMovedLinesAndRenumberedLambdas() {
    ArchRule rule = EngineArchitecture.builder().build().noGarbageInFrames();
    String game =
        """
        class Hud implements GameSystem {
          Object kept;
          %s
          final Runnable label = () -> kept = "at " + System.nanoTime();
          public void update(EngineContext context, float dt) {
            label.run();
            kept = new Object() {};
            kept = new int[1];
            kept = new int[2];
            %s
          }
        }
        """;
    String above = "\n\nfinal Runnable idle = () -> {};\nfinal Object first = new Object() {};\n";
    JavaClasses before = Fixture.compile(game.formatted("", "")).classes();
    JavaClasses moved = Fixture.compile(game.formatted(above, "")).classes();
    JavaClasses worse = Fixture.compile(game.formatted(above, "kept = new int[3];")).classes();
    assertThat(violations(rule, before))
        .hasSize(4)
        .doesNotContainAnyElementsOf(violations(rule, moved));
    withStore(
        () -> {
          FreezingArchRule.freeze(rule).check(before);
          FreezingArchRule.freeze(rule).check(moved);
          assertThat(violations(FreezingArchRule.freeze(rule), worse))
              .singleElement()
              .asString()
              .contains("a new array (int[])");
        });
  }

  @Test
  void aStoreFromTheFirstReleaseStillMatches() throws IOException {
    for (String name : List.of("stored.rules", "violations.txt")) {
      Files.copy(Path.of("src/test/resources/frozen-0.1").resolve(name), directory.resolve(name));
    }
    withStore(
        () -> {
          JavaClasses later =
              Fixture.compile("class Hud { static Physics copy; }\n" + GAME).classes();
          assertThat(violations(FreezingArchRule.freeze(ALL), later)).hasSize(1);
        });
  }

  private void withStore(Runnable test) {
    Consumer<ArchConfiguration> scoped =
        configuration -> {
          configuration.setProperty("freeze.store.default.path", directory.toString());
          configuration.setProperty("freeze.store.default.allowStoreCreation", "true");
          test.run();
        };
    ArchConfiguration.withThreadLocalScope(scoped);
  }
}
