package dev.tenure.scan.report;

import dev.tenure.checks.suite.Check;
import dev.tenure.scan.analysis.Issue;
import dev.tenure.scan.analysis.Place;
import dev.tenure.scan.sources.SourceFile;
import java.util.HashMap;
import java.util.Map;

/** Findings as javac prints them. */
public final class TextReport {
  private static final String BOLD = "1";
  private static final String RED = "1;31";
  private static final String YELLOW = "1;33";

  private final boolean colour;
  private final StringBuilder text = new StringBuilder();
  private final Map<SourceFile, Lines> lines = new HashMap<>();

  private TextReport(boolean colour) {
    this.colour = colour;
  }

  public static String of(Scan scan, boolean colour) {
    TextReport report = new TextReport(colour);
    scan.result().issues().forEach(report::add);
    return report.text.toString();
  }

  private void add(Issue issue) {
    Place place = issue.place();
    Lines source = lines.computeIfAbsent(place.file(), file -> new Lines(file.text()));
    String tint = issue.check().severity() == Check.Severity.ERROR ? RED : YELLOW;
    styled(BOLD, place + ": ");
    styled(tint, Words.severityOf(issue.check()) + ": ");
    line("[" + issue.check().id() + "] " + issue.headline());
    String code = source.text(place.line());
    line(code);
    // Tabs stay, so that the caret is under its place at any width of a tab.
    int column = Math.min(code.length(), source.columnAt(place.caret()) - 1);
    text.append(code.substring(0, column).replaceAll("[^\t]", " "));
    styled(tint, "^");
    line("");
    issue.message().lines().skip(1).forEach(more -> line("  " + more));
  }

  private void line(String content) {
    text.append(Words.printable(content)).append('\n');
  }

  private void styled(String style, String content) {
    String plain = Words.printable(content);
    text.append(colour ? "\033[" + style + "m" + plain + "\033[0m" : plain);
  }
}
