package dev.tenure.scan.report;

import dev.tenure.checks.suite.Check;
import dev.tenure.scan.analysis.Issue;
import dev.tenure.scan.sources.SourceFile;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Findings as one page that loads nothing. */
public final class HtmlReport {
  private final StringBuilder page = new StringBuilder();
  private final Map<SourceFile, Lines> lines = new HashMap<>();

  private HtmlReport() {}

  public static String of(Scan scan) {
    HtmlReport report = new HtmlReport();
    String name =
        String.valueOf(scan.project().folder().toAbsolutePath().normalize().getFileName());
    String script = Resources.read("report.js");
    report.head(name, script);
    report.overview(name, scan);
    report.filters(scan.result().issues());
    report.add("<main>");
    scan.result().issues().forEach(report::finding);
    report.add("</main>");
    report.page.append("<script>").append(script).append("</script>\n</body>\n</html>\n");
    return report.page.toString();
  }

  private void head(String name, String script) {
    add(
        """
        <!DOCTYPE html>
        <html lang="en">
        <head>
        <meta charset="utf-8">
        <meta http-equiv="Content-Security-Policy"
          content="default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-%s'">
        <meta name="viewport" content="width=device-width, initial-scale=1">
        <title>Tenure: %s</title>\
        """,
        Base64.getEncoder().encodeToString(Digests.sha256(script)), name);
    page.append("<style>\n").append(Resources.read("report.css")).append("</style>\n");
    add("</head>\n<body>");
  }

  private void overview(String name, Scan scan) {
    List<Issue> issues = scan.result().issues();
    add(
        """
        <header>
        <h1>%s in %s</h1>
        <details%s>
        <summary>Tenure read %s, %s fully resolved</summary>
        <pre>%s</pre>
        </details>
        </header>\
        """,
        issues.isEmpty() ? "No findings" : Words.count(issues.size(), "finding"),
        name,
        issues.isEmpty() ? " open" : "",
        Words.count(scan.project().sources().size(), "file"),
        Words.number(scan.result().resolved().size()),
        Summary.of(scan, true));
  }

  private void filters(List<Issue> issues) {
    if (issues.isEmpty()) {
      return;
    }
    add("<nav aria-label=\"Filters\">");
    for (Map.Entry<Check, Integer> count : Summary.countsOf(issues).entrySet()) {
      Check check = count.getKey();
      add(
          """
          <label class="%s" title="%s">
          <input type="checkbox" value="%s" checked> %3$s <b>%s</b>
          </label>\
          """,
          Words.severityOf(check), Resources.descriptionOf(check), check.id(), count.getValue());
    }
    add(
        """
        <input type="search" placeholder="Filter by file or text" aria-label="Filter by file or text">
        <output></output>
        </nav>\
        """);
  }

  private void finding(Issue issue) {
    SourceFile home = issue.place().file();
    add(
        """
        <article class="%s" data-check="%s">
        <h2><span class="check">%2$s</span> %s</h2>\
        """,
        Words.severityOf(issue.check()), issue.check().id(), issue.headline());
    List<Issue.Stop> path = issue.path();
    for (SourceFile file : path.stream().map(stop -> stop.place().file()).distinct().toList()) {
      add(
          "<p class=\"file\">%s%s</p>",
          file.name(), file.equals(home) ? ":" + issue.place().line() : "");
      page.append(Excerpt.of(file, lines.computeIfAbsent(file, f -> new Lines(f.text())), path));
    }
    issue
        .message()
        .lines()
        .skip(1)
        .forEach(line -> add("<p class=\"detail\">%s</p>", line.strip()));
    add("</article>");
  }

  /** Adds markup. Every value is escaped, so that text from the project stays text. */
  @SuppressWarnings("AnnotateFormatMethod") // The annotation is Error Prone's, which is not here.
  private void add(String markup, Object... values) {
    Object[] escaped = new Object[values.length];
    for (int i = 0; i < values.length; i++) {
      escaped[i] = Words.html(values[i].toString());
    }
    page.append(String.format(markup, escaped)).append('\n');
  }
}
