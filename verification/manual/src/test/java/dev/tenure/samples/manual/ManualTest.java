package dev.tenure.samples.manual;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds the README and the docs to the product. */
class ManualTest {
  private static final Path ROOT = Path.of("../..");

  @TempDir Path output;

  static List<Path> pages() throws IOException {
    try (Stream<Path> docs = Files.walk(ROOT.resolve("docs"))) {
      return Stream.concat(Stream.of(ROOT.resolve("README.md")), docs.sorted())
          .filter(file -> file.toString().endsWith(".md"))
          .toList();
    }
  }

  /** The checks module compiles the pages of its own checks. */
  static List<Path> compiledPages() throws IOException {
    return pages().stream().filter(page -> !page.startsWith(ROOT.resolve("docs/checks"))).toList();
  }

  @ParameterizedTest
  @MethodSource("compiledPages")
  void codeGivesExactlyTheFindingsThatItMarks(Path file) throws IOException {
    Page page = Page.parse(Files.readString(file));
    Findings findings = Findings.of(page.java(), output);
    assertThat(findings.found())
        .as("%s%n%s%n", file, String.join("\n", findings.printed()))
        .containsExactlyInAnyOrderElementsOf(
            page.java().stream().flatMap(block -> block.marks().stream()).toList());
  }

  @Test
  void theErrorInTheReadmeIsWhatJavacPrints() throws IOException {
    Page readme = Page.parse(Files.readString(ROOT.resolve("README.md")));
    String printed = Findings.of(readme.java(), output).printed().getFirst();
    assertThat(readme.text().getFirst().stripTrailing())
        .isEqualToNormalizingNewlines(printed.stripTrailing());
  }

  @ParameterizedTest
  @MethodSource("pages")
  void linksLeadToFilesThatExist(Path file) throws IOException {
    assertThat(Page.parse(Files.readString(file)).links())
        .filteredOn(link -> !link.contains("://"))
        .map(link -> file.resolveSibling(link.replaceFirst("#.*", "")))
        .as(file.toString())
        .allSatisfy(target -> assertThat(target).exists());
  }

  @ParameterizedTest
  @MethodSource("pages")
  void linksLeadToHeadingsThatExist(Path file) throws IOException {
    for (String link : Page.parse(Files.readString(file)).links()) {
      String[] parts = link.split("#", 2);
      if (parts.length == 2 && !link.contains("://")) {
        Path target = parts[0].isEmpty() ? file : file.resolveSibling(parts[0]);
        assertThat(Page.parse(Files.readString(target)).anchors())
            .as("%s links to %s", file, link)
            .contains(parts[1]);
      }
    }
  }

  @Test
  void aBlockThatJavacRejectsHidesNoFindingInAnother() throws IOException {
    Page page =
        Page.parse(
            """
            ```java
            class Broken {
              int count = "three";
            }
            ```

            ```java
            class Global {
              static dev.tenure.engine.EngineContext context;
            }
            ```
            """);
    assertThat(Findings.of(page.java(), output).found())
        .containsExactly("line 3: error: javac", "line 9: error: GlobalSubsystem");
  }
}
