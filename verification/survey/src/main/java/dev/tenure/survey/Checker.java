package dev.tenure.survey;

import dev.tenure.checks.suite.Check;
import java.util.List;
import java.util.stream.Stream;

/** What runs inside Error Prone. */
enum Checker {
  NONE("Error Prone, no check", "", List.of()),
  TENURE("Tenure's checks", "tenure-", Stream.of(Check.values()).map(Check::id).toList()),
  NULLAWAY("NullAway", "nullaway", List.of("NullAway"));

  private final String title;
  private final String jarMark;

  @SuppressWarnings("ImmutableEnumChecker") // Each is an unmodifiable list.
  private final List<String> checks;

  Checker(String title, String jarMark, List<String> checks) {
    this.title = title;
    this.jarMark = jarMark;
    this.checks = checks;
  }

  String title() {
    return title;
  }

  List<String> checks() {
    return checks;
  }

  /** Error Prone loads every plugin that it sees, so each checker gets only its own jars. */
  boolean needs(String jar) {
    if (jar.equals(Scanner.JAR)) {
      return false;
    }
    for (Checker other : values()) {
      if (other != this && other != NONE && jar.contains(other.jarMark)) {
        return false;
      }
    }
    return true;
  }
}
