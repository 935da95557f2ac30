package dev.tenure.checks.models;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenure.checks.contract.Condition;
import dev.tenure.checks.contract.Requirement;
import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.contract.Verb;
import dev.tenure.checks.testing.Folders;
import dev.tenure.checks.testing.Javac;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Keeps docs/models.md true. */
class ModelsPageTest {
  private static final String PAGE =
      Folders.read(Path.of("../docs/models.md")).replace("\r\n", "\n");

  /** The code in the first column of the table with this heading. */
  private static List<String> column(String heading) {
    String table = between("\n| " + heading + " |", "\n\n");
    return table
        .lines()
        .skip(2)
        .flatMap(row -> Pattern.compile("`([^`]+)`").matcher(row.split("\\|", -1)[1]).results())
        .map(code -> code.group(1))
        .toList();
  }

  private static String between(String start, String end) {
    assertThat(PAGE).contains(start);
    int from = PAGE.indexOf(start) + start.length();
    return PAGE.substring(from, PAGE.indexOf(end, from));
  }

  @Test
  void itListsEveryEffectTraitQuestionAndRequirement() {
    assertThat(Stream.concat(column("Effect").stream(), column("Effect on ownership").stream()))
        .containsExactlyInAnyOrderElementsOf(
            Arrays.stream(Verb.values()).map(Verb::syntax).toList());
    assertThat(column("Trait"))
        .containsExactlyInAnyOrderElementsOf(
            EnumSet.complementOf(EnumSet.of(Trait.BOOLEAN, Trait.INTEGER, Trait.FLOATING)).stream()
                .map(Trait::word)
                .toList());
    assertThat(column("Question"))
        .containsExactlyInAnyOrderElementsOf(
            Arrays.stream(Condition.Question.values()).map(Condition.Question::word).toList());
    for (Requirement requirement : Requirement.values()) {
      assertThat(between("`requires _ WORD`", "\n")).contains("`" + requirement.word() + "`");
    }
  }

  @Test
  void itListsEveryPatternPathAndBuiltInFile() {
    assertThat(column("Pattern"))
        .map(text -> SlotPattern.parse(tokens(text)).kind())
        .containsOnly(SlotPattern.Kind.values());
    for (String start : column("Start")) {
      assertThat(TermParser.parse(tokens(start))).hasToString(start);
    }
    for (String step : column("Step")) {
      assertThat(TermParser.parse(tokens("this" + step))).hasToString("this" + step);
    }
    assertThat(Models.builtIn()).map(TypeEntry::file).hasSameElementsAs(column("File"));
  }

  private static Tokens tokens(String text) {
    return new Tokens("models.md", new TextFile.Line(1, text));
  }

  @Test
  void theHomeMadePoolIsCheckedWithItsModelAndNotWithout() {
    String source = between("```java\n", "```");
    Path resources = Folders.fresh();
    Folders.write(resources.resolve("META-INF/tenure/bullets.model"), between("```text\n", "```"));

    assertThat(Javac.of(source).withoutTenure().compile().findings()).isEmpty();
    assertThat(
            Javac.of(source.replace("// with the model:", "// BUG:"))
                .withoutTenure()
                .classPath(resources)
                .assertMarked()
                .findings())
        .hasSize(1);
  }
}
