package dev.tenure.archunit;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.lang.ArchRule;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Tests a rule on a game that breaks it and on its twin that does not. They are one text, in which
 * {@code [[ wrong ## right ]]} marks each difference.
 *
 * @param shared source that is added to the package {@code game} of every fixture
 */
record Twins(ArchRule rule, String shared) {
  private static final Pattern DIFFERENCE = Pattern.compile("\\[\\[(.*?)##(.*?)]]", Pattern.DOTALL);

  /** The wrong twin has exactly one violation, with all these parts; the right one has none. */
  void catches(String text, String... parts) {
    List<String> found = violationsOfWrongTwin(text);
    assertThat(found).hasSize(1);
    assertThat(found.get(0)).contains(parts);
  }

  /** Checks that the right twin passes. */
  List<String> violationsOfWrongTwin(String text) {
    assertThat(text).containsPattern(DIFFERENCE);
    passes(choose(text, 2));
    return violationsOf(choose(text, 1));
  }

  void passes(String text) {
    assertThat(violationsOf(text)).isEmpty();
  }

  List<String> violationsOf(String text) {
    String[] parts = text.split("(?m)(?=^//// )", 2);
    String whole = parts[0] + shared + (parts.length > 1 ? parts[1] : "");
    return violations(rule, Fixture.compile(whole).classes());
  }

  static List<String> violations(ArchRule rule, JavaClasses classes) {
    return rule.evaluate(classes).getFailureReport().getDetails();
  }

  private static String choose(String text, int group) {
    return DIFFERENCE
        .matcher(text)
        .replaceAll(match -> Matcher.quoteReplacement(match.group(group)));
  }
}
