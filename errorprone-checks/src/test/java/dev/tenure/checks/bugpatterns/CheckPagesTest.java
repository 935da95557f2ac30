package dev.tenure.checks.bugpatterns;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.errorprone.BugPattern;
import dev.tenure.checks.testing.Cases;
import dev.tenure.checks.testing.Folders;
import dev.tenure.checks.testing.Javac;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class CheckPagesTest {
  private static final Path DOCS = Path.of("../docs");
  private static final Pattern BLOCK = Pattern.compile("(?s)```java\\R(.*?)```");

  private static List<String> blocksOf(String page) {
    return BLOCK
        .matcher(page)
        .results()
        .map(block -> block.group(1).replaceAll("// (error|warning): ", "// BUG: "))
        .toList();
  }

  private static String pageOf(String check) {
    return Folders.read(DOCS.resolve("checks/" + check + ".md"));
  }

  @TestFactory
  Stream<DynamicTest> theExamplesGiveTheFindingsThatTheyShow() {
    Cases cases =
        Cases.withTenure()
            .configure(Javac::withLeaks)
            .addAsWritten("checks.md", blocksOf(Folders.read(DOCS.resolve("checks.md"))));
    Javac.CHECKS.forEach(check -> cases.addAsWritten(check + ".md", blocksOf(pageOf(check))));
    return cases.tests();
  }

  @Test
  void eachPageHasAWrongAndARightExampleAndStatesTheRealLevel() throws ClassNotFoundException {
    for (String check : Javac.CHECKS) {
      String level =
          Class.forName(getClass().getPackageName() + "." + check)
              .getAnnotation(BugPattern.class)
              .severity()
              .name()
              .toLowerCase(Locale.ROOT);
      assertThat(pageOf(check)).contains("// " + level + ": " + check);
      assertThat(blocksOf(pageOf(check))).as(check).anyMatch(block -> !block.contains("// BUG: "));
      assertThat(Folders.read(DOCS.resolve("checks.md")))
          .contains("(checks/" + check + ".md) | " + level + " |");
    }
  }
}
