package dev.tenure.checks.javac;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenure.checks.testing.Finding;
import dev.tenure.checks.testing.Folders;
import dev.tenure.checks.testing.Javac;
import dev.tenure.checks.testing.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class OptionsTest {
  private static final String GAME =
      """
      class Game {
        interface Audio {}
        interface Input {}
        static Audio audio; // BUG: GlobalSubsystem
        static Input input; // BUG: GlobalSubsystem
        void play(int sound) {}
      }
      """;

  private final Path folder = Folders.fresh().resolve("My  Game - copy");

  private Path model(String file, String... lines) {
    return Folders.write(folder.resolve(file), "tenure-model 1\n" + String.join("\n", lines));
  }

  private static Javac game(String... options) {
    return Javac.of(GAME).withoutTenure().errorProne(options);
  }

  /** The one error of a run in which two files would have findings. */
  private static String onlyError(Javac javac) {
    Result result =
        javac
            .source("Other.java", "class Other { static Game.Audio audio; }")
            .errorProne("-XepOpt:Tenure:Subsystems=Game.Audio")
            .run();
    assertThat(result.findings()).isEmpty();
    assertThat(result.otherErrors()).hasSize(1);
    return result.otherErrors().get(0).message();
  }

  @Test
  void pathsMayHoldSpacesAndOptionsMayRepeat() {
    Path audio = model("audio model.txt", "type Game.Audio: subsystem");
    Path input = model("input.model", "type Game.Input: subsystem");
    game("-XepOpt:Tenure:Models=" + audio + ", " + input, "-Xep:GlobalSubsystem:ERROR")
        .assertMarked();
    game("-XepOpt:Tenure:Models=\"" + audio + "\"", "-XepOpt:Tenure:Models=" + input.toUri())
        .assertMarked();
  }

  @Test
  void modelsAreFoundInFoldersAndJarsOnBothPaths() throws IOException {
    model("META-INF/tenure/audio.model", "type Game.Audio: subsystem");
    Path jar = folder.resolve("input models.jar");
    try (var zip = new ZipOutputStream(Files.newOutputStream(jar))) {
      zip.putNextEntry(new ZipEntry("META-INF/tenure/input.model"));
      String model =
          "tenure-model 1\ntype Game.Input: subsystem\n  method ofAnotherVersion(): nothing";
      zip.write(model.getBytes(UTF_8));
    }
    game().classPath(folder).processorPath(jar).assertMarked();
    game().classPath(jar).processorPath(folder).assertMarked();
    game().classPath(jar, folder).wrapped().assertMarked();
    game("-XepOpt:Tenure:SearchPath=" + folder).classPath(jar).assertMarked();
  }

  @Test
  void gradlesResourcesAreFoundFromItsClassFolders() {
    model("app/src/main/resources/META-INF/tenure/a.model", "type Game.Audio: subsystem");
    model("lib/src/main/resources/META-INF/tenure/i.model", "type Game.Input: subsystem");
    game()
        .output(folder.resolve("app/build/classes/java/main"))
        .classPath(folder.resolve("lib/build/classes/java/main"))
        .wrapped()
        .assertMarked();
  }

  @Test
  void aNewerModelIsSkippedWithAWarningAndAHiddenFileInSilence() {
    model("META-INF/tenure/game.model", "type Game.Audio | Game.Input: subsystem");
    Folders.write(folder.resolve("META-INF/tenure/._game.model"), "\0\5\26\7Mac OS X");
    Path newer = Folders.write(folder.resolve("META-INF/tenure/new.model"), "tenure-model 12\n?");
    assertThat(game().classPath(folder).assertMarked().others())
        .singleElement()
        .extracting(Finding::message)
        .asString()
        .contains(newer + ":1: unknown version '12'", "skips this model");
    assertThat(onlyError(game("-XepOpt:Tenure:Models=" + newer))).contains("unknown version '12'");
  }

  @Test
  void aTypeOrAPathThatNamesNothingIsReported() {
    Path model =
        model(
            "slips.model",
            "type com.acme.BulletPol: lender",
            "type BulletPool: lender",
            "type org.elsewhere.Audio: subsystem",
            "type com.acme.BulletPool",
            "  method clear(): reclaims this.spares",
            "  method merge(_): reclaims arg0.next.spar",
            "  method split(): lends this.next.#own; frees this.spare[]");
    String pool =
        """
        package com.acme;
        class BulletPool {
          private Object[] spare;
          private BulletPool next;
          void clear() {}
          void merge(BulletPool other) {}
          Object split() { return null; }
        }
        """;
    assertThat(Javac.of(pool).errorProne("-XepOpt:Tenure:Models=" + model).compile().others())
        .extracting(
            other -> other.severity() + " " + other.message().replace("[Tenure] " + model, ""))
        .satisfiesExactly(
            told ->
                assertThat(told).startsWith("WARNING :2:").contains("mean 'com.acme.BulletPool'"),
            told -> assertThat(told).startsWith("WARNING :3:").contains("with its package"),
            told -> assertThat(told).startsWith("NOTE :4:").contains("org.elsewhere.Audio"),
            told -> assertThat(told).startsWith("WARNING :6: 'this.spares' names no field"),
            told -> assertThat(told).startsWith("WARNING :7:").contains("the nearest is 'spare'"));
  }

  @Test
  void aMalformedModelGivesOneErrorWithFileLineAndCause() {
    Path bad = model("bad.model", "", "type Game.Audio: subsistem");
    assertThat(onlyError(game("-XepOpt:Tenure:Models=" + bad)))
        .startsWith("[Tenure] " + bad + ":3: unknown trait 'subsistem'");
    Path found = model("META-INF/tenure/bad.model", "Game.Audio");
    assertThat(onlyError(game().classPath(folder))).startsWith("[Tenure] " + found + ":2: ");
  }

  @Test
  void anEntryThatMatchesNoMemberIsAnErrorUnlessItsTypeIsAbsent() {
    Path bad =
        model(
            "bad.model",
            "type com.acme.Absent",
            "  method gone(): nothing",
            "type Game",
            "  method play(int): nothing",
            "  method plai(long): nothing");
    assertThat(onlyError(game("-XepOpt:Tenure:Models=" + bad)))
        .contains(bad + ":6: no method of Game matches", "the nearest is 'method play(int)'");
  }

  @Test
  void soIsOneInTheOwnershipSection() {
    Path bad =
        Folders.write(
            folder.resolve("owners.model"),
            "tenure-model 2\nownership\ntype Game\n  method plai(int): nothing");
    assertThat(onlyError(game("-XepOpt:Tenure:Models=" + bad)))
        .contains(bad + ":4: no method of Game matches");
  }

  @Test
  void aMissingFileGivesOneError() {
    Path missing = folder.resolve("missing.txt");
    assertThat(onlyError(game("-XepOpt:Tenure:Models=" + missing)))
        .startsWith("[Tenure] " + missing + ": no such file");
    assertThat(onlyError(game("-XepOpt:Tenure:Baseline=" + missing)))
        .startsWith("[Tenure] " + missing + ": no such file");
  }

  @TestFactory
  Stream<DynamicTest> aBadOptionGivesOneError() {
    return Map.of(
            "Tenure:Model=a", "Tenure:Model: no such option; did you mean Tenure:Models?",
            "tenure:baseline=a", "did you mean Tenure:Baseline?",
            "Tenure:RequiredContract", "did you mean Tenure:RequireContracts?",
            "Tenure:RequireContracts=yes", "is true or false, not 'yes'",
            "Tenure:Models", "Tenure:Models: needs a file",
            "Tenure:Baseline=", "Tenure:Baseline: needs a file",
            "Tenure:WriteBaseline", "Tenure:WriteBaseline: needs a file",
            "Tenure:Subsystems=a.B;c.D", "'a.B;c.D' is none")
        .entrySet()
        .stream()
        .map(
            bad ->
                DynamicTest.dynamicTest(
                    bad.getKey(),
                    () ->
                        assertThat(onlyError(game("-XepOpt:" + bad.getKey())))
                            .contains(bad.getValue())));
  }
}
