package dev.tenure.checks.baseline;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenure.checks.models.BadFileException;
import dev.tenure.checks.testing.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BaselineFileTest {
  static final Path SAMPLE = Path.of("src/test/resources/baselines/version-1.txt");

  private static Baseline parse(String text) {
    return Baseline.parse("old.txt", text.getBytes(UTF_8));
  }

  @Test
  void theKeptSampleReadsAndWritesUnchanged() {
    Baseline sample = Baseline.read(SAMPLE.toString());
    assertThat(sample.entries())
        .hasSize(5)
        .contains(new Entry("com/acme/Game.java", "GlobalSubsystem", "Game.context", "context"));
    assertThat(sample.text()).isEqualTo(Folders.read(SAMPLE).replace("\r", ""));
  }

  @Test
  void howAnEditorSavedItDoesNotMatter() {
    String text = Folders.read(SAMPLE);
    String saved =
        "\ufeff\r\n"
            + text.replace(" | ", "\t|  ")
                .replace("com/acme/", "com\\acme\\")
                .replace("\n", "  \r\n\r\n ");
    assertThat(parse(saved).entries()).isEqualTo(parse(text).entries());
  }

  @Test
  void anEntryAcceptsOneFinding() {
    Baseline baseline = parse("tenure-baseline 1\nA.java | StaleHandle | A.run(int, int) | a || b");
    Entry finding = new Entry("A.java", "StaleHandle", "A.run(int,int)", "a||b");
    assertThat(baseline.accept(finding)).isTrue();
    assertThat(baseline.accept(finding)).isFalse();
  }

  @Test
  void aMalformedLineIsNamedWithItsCause() {
    Map.of(
            "A.java | StaleHandle | A.run()",
            "expected the four columns",
            "A | StaleHandle | A.run() | h",
            "'A' is not a source file",
            "A.java | Stale Handle | A.run() | h",
            "'Stale Handle' is not the name of a check",
            "A.java | StaleHandle | | h",
            "the member is missing",
            "<<<<<<< HEAD",
            "this is an unresolved merge conflict")
        .forEach(
            (line, cause) ->
                assertThatThrownBy(() -> parse("tenure-baseline 1\n\n" + line))
                    .hasMessageStartingWith("old.txt:3: " + cause));
    assertThatThrownBy(() -> parse("tenure-baseline 2"))
        .hasMessageContaining("old.txt:1: unknown version '2'");
  }

  @Test
  void damagedFilesAreReadOrRejectedWithALine() throws IOException {
    byte[] sample = Files.readAllBytes(SAMPLE);
    byte[] likely = "|#\n\r \t\\/\"".getBytes(UTF_8);
    Random random = new Random(6);
    int runs = 5_000;
    int rejected = 0;
    for (int run = 0; run < runs; run++) {
      byte[] bytes =
          Arrays.copyOf(
              sample, random.nextInt(4) == 0 ? 1 + random.nextInt(sample.length) : sample.length);
      for (int edits = random.nextInt(4); edits >= 0; edits--) {
        bytes[random.nextInt(bytes.length)] =
            random.nextBoolean()
                ? likely[random.nextInt(likely.length)]
                : (byte) random.nextInt(256);
      }
      Baseline read;
      try {
        read = Baseline.parse("old.txt", bytes);
      } catch (BadFileException e) {
        assertThat(e.getMessage()).matches("(?s)old\\.txt:\\d+: .+");
        rejected++;
        continue;
      }
      assertThat(parse(read.text()).entries()).isEqualTo(read.entries());
    }
    assertThat(rejected).isStrictlyBetween(runs / 10, runs - runs / 10);
  }

  @Test
  void writersThatRunAtOnceLoseNothing() {
    String file = Folders.fresh().resolve("shared.txt").toString();
    IntStream.range(0, 40)
        .parallel()
        .mapToObj(i -> new Entry("F" + i + ".java", "StaleHandle", "F.run()", "h"))
        .forEach(
            entry -> Baseline.update(file, old -> old.file().equals(entry.file()), List.of(entry)));
    assertThat(Baseline.read(file).entries()).hasSize(40);
  }
}
