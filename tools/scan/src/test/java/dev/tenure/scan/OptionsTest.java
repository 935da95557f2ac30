package dev.tenure.scan;

import static dev.tenure.scan.Folder.faulty;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenure.checks.suite.Check;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class OptionsTest {
  @TempDir Path temp;
  private Folder game;

  @BeforeEach
  void makeFolder() throws IOException {
    game = new Folder(Files.createDirectory(temp.resolve("my game")));
  }

  private static final String BULLETS =
      """
      class Gun {
        static class Bullet {
          float x;
        }

        interface Bullets {
          Bullet take();

          void give(Bullet bullet);
        }

        float fire(Bullets pool) {
          Bullet bullet = pool.take();
          pool.give(bullet);
          return bullet.x;
        }
      }
      """;

  private static final String MODEL =
      """
      tenure-model 1

      type Gun.Bullets: lender
        method take(): lends this
        method give(Gun.Bullet): frees arg0
      """;

  @Test
  void theStatusTellsWhetherThereAreFindings() {
    game.write("Game.java", faulty("", "Game"));

    assertThat(game.scan().status()).isEqualTo(1);
    assertThat(game.scan("--disable", "UseAfterReclaim").status()).isZero();
    assertThat(game.scan("--check", "StaleHandle,HandleEquality").status()).isZero();
  }

  @Test
  void suppressWarningsHidesAFinding() {
    String source = faulty("", "Game");
    game.write(
        "Game.java", source.replace("long ", "@SuppressWarnings(\"UseAfterReclaim\") long "));

    assertThat(game.scan().status()).isZero();
  }

  @Test
  void aModelComesFromTheOptionOrFromMetaInf() {
    game.write("src/main/java/Gun.java", BULLETS);
    Path named = new Folder(temp).write("my, own.model", MODEL);
    String finding = "src/main/java/Gun.java:15 UseAfterReclaim";

    assertThat(game.scan().findings()).isEmpty();
    Folder.Run run = game.scan("--model", named.toString());
    assertThat(run.findings()).as(run.toString()).containsExactly(finding);
    game.write("src/main/resources/META-INF/tenure/bullets.model", MODEL);
    assertThat(game.scan().findings()).containsExactly(finding);
  }

  @Test
  void aBaselineAcceptsOldFindingsOnly() throws IOException {
    game.write("src/game/Old.java", faulty("game", "Old"));
    String baseline = temp.resolve("baseline.txt").toString();

    assertThat(game.scan("--write-baseline", baseline).status()).isZero();
    assertThat(Files.readString(Path.of(baseline)))
        .startsWith("tenure-baseline 1\n")
        .contains("game/Old.java | UseAfterReclaim | Old.size() | block.get(");

    game.write("src/game/Old.java", "\n\n" + faulty("game", "Old"));
    game.write("src/game/New.java", faulty("game", "New"));
    Folder.Run run = game.scan("--baseline", baseline);
    assertThat(run.findings()).containsExactly("src/game/New.java:7 UseAfterReclaim");
    assertThat(run.out()).contains("The baseline accepts 1 finding.");

    assertThat(game.scan("--baseline", baseline, "--write-baseline").status()).isZero();
    assertThat(game.scan("--baseline", baseline).status()).isZero();
  }

  @Test
  void writingABaselineDropsOnlyWhatTheScanCouldHaveSeen() throws IOException {
    game.write("Fixed.java", faulty("", "Fixed"));
    game.write("Unknown.java", faulty("", "Unknown"));
    game.write("Partly.java", faulty("", "Partly") + "class Lacking extends Missing {}");
    Path baseline = temp.resolve("baseline.txt");
    game.scan("--write-baseline", baseline.toString());

    game.write("Fixed.java", "class Fixed {}");
    game.write("Unknown.java", faulty("", "Unknown").replace("java.lang.foreign", "missing"));
    game.scan("--write-baseline", baseline.toString());

    assertThat(Files.readString(baseline))
        .doesNotContain("Fixed.java")
        .containsOnlyOnce("Unknown.java")
        .containsOnlyOnce("Partly.java");
  }

  @ParameterizedTest
  @EnumSource(Check.class)
  void everyCheckHasItsPage(Check check) {
    Folder.Run run = game.run(false, "--explain", check.id());

    assertThat(run.status()).isZero();
    assertThat(run.out()).startsWith("# " + check.id());
  }

  @ParameterizedTest
  @CsvSource({
    "--fromat=html, --fromat",
    "--format=pdf, pdf",
    "--check=UseAfterFree, no check is named 'UseAfterFree'",
    "--model=none.model, none.model",
    "--baseline=none.txt, none.txt",
    "--write-baseline, --write-baseline needs a file",
    "--settings=none.xml, none.xml",
    "--exclude=[, --exclude",
    "--output=., it is a folder",
    "--class-path=pom.xml, pom.xml is not a jar"
  })
  void aBadOptionIsNamedInOneLine(String option, String cause) {
    game.write("Game.java", faulty("", "Game"));

    assertRefused(game.scan(option), cause);
  }

  @Test
  void aBadModelIsNamedWithItsLine() {
    game.write("Gun.java", BULLETS);
    game.write("META-INF/tenure/bullets.model", MODEL.replace("give", "gave"));

    assertRefused(game.scan(), "bullets.model:5");
  }

  @Test
  void aModelOfAMisspeltClassIsPointedOut() {
    game.write("Gun.java", BULLETS);
    game.write("META-INF/tenure/bullets.model", MODEL.replace("Gun.Bullets", "Gun.Bulets"));

    assertThat(game.scan().out()).contains("About the models", "Bulets");
  }

  @Test
  void aFolderWithNothingToScanIsRefused() {
    assertRefused(game.run(false), "name the folder");
    assertRefused(game.run(false, temp.resolve("none").toString()), "no such folder");
    assertRefused(game.scan(), "no Java sources");
    Path file = game.write("src/test/java/GameTest.java", "class GameTest {}");
    assertRefused(game.scan(), "--tests");
    assertRefused(game.run(false, file.toString()), "is not a folder");
  }

  private static void assertRefused(Folder.Run run, String cause) {
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).hasLineCount(1).startsWith("tenure-scan: ").contains(cause);
    assertThat(run.out()).isEmpty();
  }
}
