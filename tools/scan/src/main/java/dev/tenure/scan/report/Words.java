package dev.tenure.scan.report;

import dev.tenure.checks.suite.Check;
import java.util.Locale;
import java.util.regex.Pattern;

/** Wording that the reports share. */
public final class Words {
  /** What would steer a terminal, or turn the direction of the text around. */
  private static final Pattern CONTROL =
      Pattern.compile("[\\p{Cc}\\x{202a}-\\x{202e}\\x{2066}-\\x{2069}&&[^\\t\\n]]");

  private Words() {}

  /** As "1 file" or "1,200 files". */
  public static String count(long number, String noun) {
    return number(number) + " " + noun + (number == 1 ? "" : "s");
  }

  static String number(long number) {
    return String.format(Locale.ROOT, "%,d", number);
  }

  /** Text from a project, made safe to show. Its length stays the same. */
  public static String printable(String text) {
    return CONTROL.matcher(text).replaceAll("?");
  }

  /** Text as it is written in an element or an attribute. */
  static String html(String text) {
    return printable(text)
        .replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;");
  }

  /** "error" or "warning". */
  static String severityOf(Check check) {
    return check.severity().name().toLowerCase(Locale.ROOT);
  }
}
