package dev.tenure.checks.summary;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenure.checks.testing.Finding;
import dev.tenure.checks.testing.Folders;
import dev.tenure.checks.testing.Javac;
import dev.tenure.checks.testing.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;

class SeparateCompilationTest {
  private static final String SCRATCH =
      """
      package lib;
      import dev.tenure.pool.FramePool;
      public class Scratch {
        private final FramePool<float[]> pool = new FramePool<>(64, () -> new float[4]);
        public float[] take() { return pool.obtainOrThrow(); }
        public float[] tryTake() { return pool.obtain(); }
        public void end(int depth) { if (depth == 0) { pool.reset(); } else { Steps.again(this, depth); } }
        public void endIfFull() { if (pool.used() > 9) { pool.reset(); } }
      }
      """;
  private static final String STEPS =
      """
      package lib;
      import java.util.*;
      public class Steps {
        public static class Log { final List<Object> kept = new ArrayList<>(); public void keep(Object o) { kept.add("a;\\"b"); kept.add(o); } }
        static void again(Scratch scratch, int depth) { scratch.end(depth - 1); }
        public static void careful(float[] v) { if (v != null) { v[0]++; } }
        public static <T> T same(T value) { return value; }
      }
      """;
  private static final String GAME =
      """
      import lib.*;
      class Game {
        Steps.Log log;
        void late(Scratch scratch) {
          float[] v = Steps.same(scratch.take());
          scratch.end(3);
          v[0]++; // BUG: UseAfterReclaim
        }
        void perhapsLate(Scratch scratch) {
          float[] v = scratch.take();
          scratch.endIfFull();
          v[0]++; // BUG: PossibleUseAfterReclaim
        }
        void kept(Scratch scratch) {
          log.keep(scratch.take()); // BUG: BorrowEscapes
        }
        void untested(Scratch scratch) {
          Steps.careful(scratch.tryTake());
          scratch.tryTake()[0]++; // BUG: UncheckedAllocation
        }
      }
      """;
  private static final String SHIP = "package lib;\npublic class Ship {}";
  private static final String FLEET =
      """
      package lib;
      public class Fleet {
        private Ship flagship;
        public void lead(Ship ship) { flagship = ship; }
      }
      """;

  private static List<String> messages(Result result) {
    return result.findings().stream().map(Finding::message).toList();
  }

  private static Path library() {
    return Javac.of(SCRATCH, STEPS).assertMarked().output();
  }

  @Test
  void theOrderOfFilesChangesNeitherFindingsNorModels() {
    assertThat(messages(Javac.of(GAME, STEPS, SCRATCH).assertMarked()))
        .isEqualTo(messages(Javac.of(SCRATCH, STEPS, GAME).assertMarked()));
    assertThat(Javac.of(STEPS, SCRATCH).compile().output().resolve("lib/Scratch.tenure"))
        .hasSameTextualContentAs(library().resolve("lib/Scratch.tenure"));
  }

  @Test
  void theCallerAloneGetsTheSameFindingsFromAFolderOrAJar() {
    List<String> together = messages(Javac.of(GAME, STEPS, SCRATCH).assertMarked());
    Path classes = library();
    assertThat(messages(Javac.of(GAME).classPath(classes).assertMarked())).isEqualTo(together);
    Path jar = Folders.fresh().resolve("my lib.jar");
    ToolProvider.findFirst("jar")
        .orElseThrow()
        .run(System.out, System.err, "cf", jar.toString(), "-C", classes.toString(), ".");
    assertThat(messages(Javac.of(GAME).classPath(jar).assertMarked())).isEqualTo(together);
  }

  @Test
  void aModelWrittenByVersionOneStillGivesTheSameFindings() throws IOException {
    Path classes = library();
    for (Path sample : Folders.find(Path.of("src/test/resources/inferred-v1"), ".tenure")) {
      Files.write(classes.resolve("lib").resolve(sample.getFileName()), Files.readAllBytes(sample));
    }
    Javac.of(GAME).classPath(classes).assertMarked();
  }

  @Test
  void whatACompiledClassOwnsIsRemembered() {
    String owners =
        """
        package lib;
        import java.io.StringWriter;
        public class Owners {
          public static class Label { private final Object text = new StringWriter(); }
          public static class Sign { private final Label label = new Label(); }
          public static class Pointer { StringWriter text; }
        }
        """;
    String user =
        """
        import dev.tenure.pool.FramePool;
        class User {
          FramePool<lib.Owners.Sign> signs; // BUG: NonTrivialFrameType
          FramePool<lib.Owners.Pointer> pointers;
        }
        """;
    assertThat(
            Javac.of(user).classPath(Javac.of(owners).compile().output()).assertMarked().message())
        .isEqualTo(Javac.of(user, owners).assertMarked().message())
        .contains("Sign.label.text");
  }

  @Test
  void aClassWithNothingLeftToSayLosesItsModel() {
    Path classes = library();
    assertThat(classes.resolve("lib/Scratch.tenure")).exists();
    Javac.of("package lib;\npublic interface Scratch {}").output(classes).assertMarked();
    assertThat(classes.resolve("lib/Scratch.tenure")).doesNotExist();
  }

  @Test
  void aClassOfPlainValuesGetsNoModelAndItsCallersNoFalseError() {
    Path classes =
        Javac.of(
                """
                package lib;
                public class Timer {
                  private float left;
                  public void start(float seconds) { left = seconds; }
                  public float left() { return left; }
                }
                """)
            .assertMarked()
            .output();
    assertThat(Folders.find(classes, ".tenure")).isEmpty();
    String user =
        """
        import dev.tenure.pool.FramePool;
        class Beam extends lib.Timer {
          @dev.tenure.lifetime.BorrowedFrom float[] ray;
          static float fire(FramePool<float[]> pool) {
            Beam beam = new Beam();
            beam.ray = pool.obtainOrThrow();
            pool.reset();
            return beam.left();
          }
        }
        """;
    Javac.of(user).classPath(classes).assertMarked();
  }

  @Test
  void aProjectWithNoLenderWritesOnlyWhatOtherProjectsNeed() {
    String marker =
        """
        package lib;
        public class Marker {
          private com.badlogic.gdx.math.Vector2 place;
          public void moveTo(com.badlogic.gdx.math.Vector2 place) { this.place = place; }
        }
        """;
    Path classes = Javac.of(SHIP, FLEET, marker).withoutTenure().assertMarked().output();
    assertThat(Folders.find(classes, ".tenure"))
        .containsExactly(classes.resolve("lib/Marker.tenure"));
  }

  @Test
  void onceAProjectHasALenderItsPartsWriteAllTheirContracts() {
    String dock =
        """
        package lib;
        class Dock {
          void scrap(Fleet fleet, com.badlogic.gdx.utils.Pool<Ship> pool) {
            Ship ship = pool.obtain();
            fleet.lead(ship); // BUG: BorrowEscapes
            pool.free(ship);
          }
        }
        """;
    String mended = dock.replace("fleet.lead(ship); // BUG: BorrowEscapes", "");
    Path classes = Javac.of(SHIP, FLEET, mended).withoutTenure().assertMarked().output();
    Javac.of(FLEET).withoutTenure().classPath(classes).output(classes).assertMarked();
    Javac.of(dock).withoutTenure().classPath(classes).assertMarked();
  }

  @Test
  void aDamagedModelIsNamedAndIgnored() throws IOException {
    Path classes = library();
    Files.writeString(
        classes.resolve("lib/Scratch.tenure"), "tenure-model 1\ntype lib.Scratch\nmethod take(");
    Result result = Javac.of(GAME).classPath(classes).compile();
    assertThat(result.findings()).isEmpty();
    assertThat(result.others())
        .singleElement()
        .extracting(Finding::message)
        .asString()
        .contains("lib/Scratch.tenure:3:");
  }

  @Test
  void aModelThatIsCutAtTheEndOfAnyLineIsNamedAndIgnored() throws IOException {
    Path classes = library();
    Path model = classes.resolve("lib/Scratch.tenure");
    List<String> lines = Files.readAllLines(model);
    for (int kept : List.of(1, 2, 3, lines.size() - 2, lines.size() - 1)) {
      Files.write(model, lines.subList(0, kept));
      Result result = Javac.of(GAME).classPath(classes).compile();
      assertThat(result.findings()).isEmpty();
      assertThat(result.others())
          .singleElement()
          .extracting(Finding::message)
          .asString()
          .contains("lib/Scratch.tenure: it has been cut short");
    }
  }

  @Test
  void aModelIsIgnoredOnceItsClassIsCompiledWithoutTheChecks() {
    Path classes = library();
    Javac.of(SCRATCH.replace("pool.reset();", "pool.used();"))
        .only()
        .classPath(classes)
        .output(classes)
        .compile();
    assertThat(classes.resolve("lib/Scratch.tenure")).exists();
    Result result = Javac.of(GAME).classPath(classes).flags("-Werror").compile();
    assertThat(result.findings()).isEmpty();
    assertThat(result.others())
        .singleElement()
        .extracting(Finding::message)
        .asString()
        .contains("lib/Scratch.tenure", "compiled without the checks");
  }

  @Test
  void modelsAreReadThroughABuildToolsFileManagerAndFromTheSearchPath() throws IOException {
    Path classes = library();
    Javac.of(GAME).classPath(classes).wrapped().assertMarked();
    Path apart = Folders.fresh();
    for (Path model : Folders.find(classes, ".tenure")) {
      Folders.write(
          apart.resolve(classes.relativize(model)), Folders.read(model).replace("\n", "\r\n"));
      Files.delete(model);
    }
    Javac.of(GAME)
        .classPath(classes)
        .errorProne("-XepOpt:Tenure:SearchPath=" + apart)
        .assertMarked();
  }

  @Test
  void compilingFileByFileFindsLessAndNothingElse() {
    assertThat(Javac.of(GAME, STEPS, SCRATCH).policy("byfile").compile().findings()).isEmpty();
    assertThat(Javac.of(SCRATCH, GAME, STEPS).policy("byfile").compile().findings())
        .extracting(Finding::line)
        .containsExactlyInAnyOrder(12, 19);
  }
}
