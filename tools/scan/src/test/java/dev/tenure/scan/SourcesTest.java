package dev.tenure.scan;

import static dev.tenure.scan.Folder.faulty;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SourcesTest {
  @TempDir Path temp;
  private Folder game;

  @BeforeEach
  void makeFolder() throws IOException {
    game = new Folder(Files.createDirectory(temp.resolve("my game")));
  }

  @Test
  void outputAndTestsAreLeftOutButNotPackagesOfThoseNames() {
    game.write("core/build.gradle", "");
    game.write("core/src/game/build/Kept.java", faulty("game.build", "Kept"));
    game.write("core/src/game/test/Kept.java", faulty("game.test", "Kept"));
    game.write("core/build/generated/game/Made.java", faulty("game", "Made"));
    game.write("target/game/Copied.java", faulty("game", "Copied"));
    game.write("core/src/main/resources/Template.java", faulty("", "Template"));
    game.write(".history/Old.java", faulty("", "Old"));
    game.write("core/test/game/OneTest.java", faulty("game", "OneTest"));
    game.write("core-tests/src/game/TwoTest.java", faulty("game", "TwoTest"));

    Folder.Run run = game.scan();

    assertThat(run.findings())
        .containsExactly(
            "core/src/game/build/Kept.java:7 UseAfterReclaim",
            "core/src/game/test/Kept.java:7 UseAfterReclaim");
    assertThat(run.out()).contains("Read 2 files, 2 fully resolved", "Left out 2 test files");
    assertThat(game.scan("--tests").findings()).hasSize(4);
    assertThat(game.scan("--exclude", "**/test").findings()).hasSize(1);
  }

  @Test
  void eachModuleUsesItsOwnClassOfASharedName() {
    String user =
        """
        package game;
        import java.lang.foreign.*;
        class Main {
          long size() {
            try (Arena arena = Arena.ofConfined()) {
              MemorySegment block = arena.allocate(8);
              Frame.end(arena);
              return block.get(ValueLayout.JAVA_LONG, 0);
            }
          }
        }
        """;
    String frame = "package game; class Frame { static void end(java.lang.foreign.Arena a) {%s} }";
    game.write("one/src/game/Main.java", user);
    game.write("one/src/game/Frame.java", frame.formatted(""));
    game.write("two/src/game/Main.java", user);
    game.write("two/src/game/Frame.java", frame.formatted("shared.Ends.close(a);"));
    game.write(
        "common/src/shared/Ends.java",
        """
        package shared;
        public class Ends {
          public static void close(java.lang.foreign.Arena arena) {
            arena.close();
          }
        }
        """);

    Folder.Run run = game.scan("--check", "UseAfterReclaim");

    assertThat(run.findings())
        .contains("two/src/game/Main.java:8 UseAfterReclaim")
        .allMatch(finding -> finding.startsWith("two/"));
    assertThat(run.out()).contains("Read 5 files, 5 fully resolved");
  }

  @Test
  void twoFilesOfOneFolderMayDeclareTheSameClass() {
    game.write("One.java", faulty("", "Helper"));
    game.write("Two.java", faulty("", "Helper"));

    assertThat(game.scan().findings())
        .containsExactly("One.java:7 UseAfterReclaim", "Two.java:7 UseAfterReclaim");
  }

  @Test
  void linksGiveEachFileOnceAndNeverLeadUpwards() throws IOException {
    game.write("src/Game.java", faulty("", "Game"));
    new Folder(temp).write("neighbour/Other.java", faulty("", "Other"));
    Files.createSymbolicLink(game.path().resolve("alias"), Path.of("src"));
    Files.createSymbolicLink(game.path().resolve("src/loop"), Path.of(".."));
    Files.createSymbolicLink(game.path().resolve("up"), Path.of(".."));
    Files.createSymbolicLink(game.path().resolve("Self.java"), Path.of("Self.java"));

    assertThat(game.scan().findings()).containsExactly("src/Game.java:7 UseAfterReclaim");
  }

  @Test
  void filesAreReadHoweverTheyWereSaved() {
    game.write("Latin.java", (faulty("", "Latin") + "// caf\u00e9").getBytes(ISO_8859_1));
    game.write("Windows.java", "\ufeff" + faulty("", "Windows").replace("\n", "\r\n"));
    game.write("Binary.java", new byte[] {0, -1, -2, 27, '"', '\\', 'u', '/', '*'});

    assertThat(game.scan().findings())
        .containsExactly("Latin.java:7 UseAfterReclaim", "Windows.java:7 UseAfterReclaim");
  }

  @Test
  void aFolderThatCannotBeReadStopsTheScanUnlessItIsExcluded() {
    game.write("Game.java", "class Game {}");
    File locked = game.write("locked/Other.java", "class Other {}").getParent().toFile();
    assumeTrue(locked.setReadable(false) && !locked.canRead(), "this user may read everything");

    Folder.Run run = game.scan();

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).hasLineCount(1).contains("locked: permission denied");
    assertThat(game.scan("--exclude", "locked").status()).isZero();
  }

  @Test
  void aFileOverTheLimitIsNamedAndLeftOut() {
    game.write("Game.java", "class Game {}");
    game.write("Huge.java", faulty("", "Huge") + " ".repeat(4 << 20));

    Folder.Run run = game.scan();

    assertThat(run.status()).isZero();
    assertThat(run.out()).contains("larger than 4 MiB", "Huge.java");
  }

  @Test
  void generatedPoolsAreFollowedAndNothingIsWrittenToTheProject() throws IOException {
    game.write("module-info.java", "module game { requires dev.tenure.core; }");
    game.write("Broken.java", "class Broken { void run( }");
    game.write("Lacking.java", "@lombok.Data class Lacking extends some.Library {}");
    game.write(
        "Sparks.java",
        """
        import dev.tenure.pool.Pooled;

        @Pooled(capacity = 10)
        record Particle(float x) {}

        class Sparks {
          float burst(ParticlePool pool, ParticleHandle handle) {
            ParticleRef spark = pool.get(handle);
            pool.free(handle);
            return spark.x();
          }
        }
        """);

    assertThat(game.scan().findings()).containsExactly("Sparks.java:10 UseAfterReclaim");
    try (Stream<Path> files = Files.list(game.path())) {
      assertThat(files).hasSize(4);
    }
  }
}
