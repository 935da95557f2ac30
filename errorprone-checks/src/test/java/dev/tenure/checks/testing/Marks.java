package dev.tenure.checks.testing;

import static org.junit.jupiter.api.Assertions.fail;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Compares findings with the {@code // BUG: Name} and {@code // BUG: Name|Other} comments. */
final class Marks {
  private static final Pattern MARK = Pattern.compile("// BUG: ([\\w|]+)");

  private record Mark(String file, int line, List<String> checks, String code) {
    boolean matches(Finding finding) {
      return file.equals(finding.file())
          && line == finding.line()
          && checks.contains(finding.check());
    }
  }

  private Marks() {}

  /**
   * Fails on a finding without a mark of its own, and on a mark without a finding.
   *
   * @param alternatives whether the marks are places for one finding, so that any of them will do
   */
  static void verify(Map<String, String> sources, List<Finding> findings, boolean alternatives) {
    List<Mark> open = marksIn(sources);
    int marked = open.size();
    List<String> faults = new ArrayList<>();
    for (Finding finding : findings) {
      if (sources.containsKey(finding.file())) {
        open.stream()
            .filter(mark -> mark.matches(finding))
            .findFirst()
            .ifPresentOrElse(
                open::remove, () -> faults.add("unexpected " + finding + quote(sources, finding)));
      }
    }
    if (!alternatives || open.size() == marked) {
      open.forEach(mark -> faults.add("missed " + mark.file + ":" + mark.line + ": " + mark.code));
    }
    if (!faults.isEmpty()) {
      fail(String.join("\n", faults));
    }
  }

  private static String quote(Map<String, String> sources, Finding finding) {
    return "\n  at: "
        + sources
            .get(finding.file())
            .lines()
            .skip(Math.max(0, finding.line() - 1))
            .findFirst()
            .orElse("")
            .strip();
  }

  private static List<Mark> marksIn(Map<String, String> sources) {
    List<Mark> marks = new ArrayList<>();
    sources.forEach(
        (file, text) -> {
          List<String> lines = text.lines().toList();
          for (int i = 0; i < lines.size(); i++) {
            Matcher mark = MARK.matcher(lines.get(i));
            if (mark.find()) {
              marks.add(
                  new Mark(file, i + 1, List.of(mark.group(1).split("\\|")), lines.get(i).strip()));
            }
          }
        });
    return marks;
  }
}
