package dev.tenure.survey;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One error or warning that javac or the scanner printed.
 *
 * @param check the name in brackets, or an empty string
 * @param text all its lines
 */
record Finding(String file, int line, boolean isError, String check, String text) {
  private static final Pattern START =
      Pattern.compile(
          "(?:(?:\\.[/\\\\])?(.+\\.java):(\\d+): )?(error|warning): (?:\\[(\\w+)] )?.*");
  private static final Pattern END =
      Pattern.compile("Note: .*|Read [\\d,]+ files?, .*|\\d+ (error|warning)s?");

  static List<Finding> parse(String output) {
    List<Finding> findings = new ArrayList<>();
    boolean open = false;
    for (String line : output.lines().toList()) {
      Matcher start = START.matcher(line);
      if (start.matches()) {
        findings.add(
            new Finding(
                Objects.requireNonNullElse(start.group(1), "").replace('\\', '/'),
                start.group(2) == null ? 0 : Integer.parseInt(start.group(2)),
                start.group(3).equals("error"),
                Objects.requireNonNullElse(start.group(4), ""),
                line));
        open = true;
      } else if (END.matcher(line).matches()) {
        open = false;
      } else if (open) {
        findings.add(findings.removeLast().followedBy(line));
      }
    }
    return findings;
  }

  private Finding followedBy(String more) {
    return new Finding(file, line, isError, check, text + "\n" + more);
  }

  /** The place and the message, without the quoted line, its caret and Error Prone's fix. */
  String wording() {
    List<String> lines = text.lines().map(String::strip).toList();
    StringBuilder wording = new StringBuilder(lines.getFirst().replaceFirst("^\\.[/\\\\]", ""));
    lines.stream()
        .skip(3)
        .takeWhile(more -> !more.startsWith("Did you mean"))
        .forEach(more -> wording.append("\n    ").append(more));
    return wording.toString();
  }

  boolean isTenure() {
    return Checker.TENURE.checks().contains(check);
  }

  /**
   * Whether it shows that some code was not checked: a crash, a compile error, a skipped method.
   */
  boolean isFailure() {
    return isTenure()
        ? text.contains(" was not checked, because ")
        : check.equals("Tenure") || (isError && check.isEmpty());
  }
}
