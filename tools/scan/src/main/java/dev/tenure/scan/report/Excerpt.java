package dev.tenure.scan.report;

import dev.tenure.scan.analysis.Issue;
import dev.tenure.scan.analysis.Place;
import dev.tenure.scan.sources.SourceFile;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;

/** The lines of one file around the steps of a finding, as HTML with the steps marked. */
final class Excerpt {
  private static final int LINES_AROUND = 2;

  private final SourceFile file;
  private final Lines lines;
  private final List<Issue.Stop> path;
  private final StringBuilder html = new StringBuilder();

  private Excerpt(SourceFile file, Lines lines, List<Issue.Stop> path) {
    this.file = file;
    this.lines = lines;
    this.path = path;
  }

  /** Shows those steps of a path that are in the file. The last step is the finding. */
  static String of(SourceFile file, Lines lines, List<Issue.Stop> path) {
    Excerpt excerpt = new Excerpt(file, lines, path);
    int previous = 0;
    for (int line : excerpt.shownLines()) {
      if (previous > 0 && line > previous + 1) {
        excerpt.html.append("<div class=\"gap\"></div>\n");
      }
      excerpt.code(line);
      excerpt.labels(line);
      previous = line;
    }
    return "<div class=\"source\"><div>\n" + excerpt.html + "</div></div>\n";
  }

  private SortedSet<Integer> shownLines() {
    SortedSet<Integer> shown = new TreeSet<>();
    for (Issue.Stop stop : path) {
      if (stop.place().file().equals(file)) {
        int last = Math.min(lines.count(), stop.place().line() + LINES_AROUND);
        for (int line = Math.max(1, stop.place().line() - LINES_AROUND); line <= last; line++) {
          shown.add(line);
        }
      }
    }
    return shown;
  }

  private void code(int line) {
    String text = lines.text(line);
    html.append("<div class=\"line\"><span class=\"number\">").append(line).append("</span><code>");
    int from = 0;
    while (from < text.length()) {
      int step = stepAt(line, from);
      int to = from + 1;
      while (to < text.length() && stepAt(line, to) == step) {
        to++;
      }
      String part = Words.html(text.substring(from, to));
      html.append(step < 0 ? part : "<mark class=\"" + styleOf(step) + "\">" + part + "</mark>");
      from = to;
    }
    html.append("</code></div>\n");
  }

  /** The step that covers a character, or -1. Of two, the shorter lies on top. */
  private int stepAt(int line, int column) {
    int offset = lines.start(line) + column;
    int found = -1;
    int shortest = Integer.MAX_VALUE;
    for (int step = 0; step < path.size(); step++) {
      Place place = path.get(step).place();
      int length = place.end() - place.start();
      if (isOn(step, line)
          && place.start() <= offset
          && offset < place.end()
          && length <= shortest) {
        found = step;
        shortest = length;
      }
    }
    return found;
  }

  private void labels(int line) {
    for (int step = 0; step < path.size(); step++) {
      if (isOn(step, line)) {
        html.append(
            "<div class=\"label %s\"><b>%s</b> %s</div>\n"
                .formatted(styleOf(step), step + 1, Words.html(path.get(step).label())));
      }
    }
  }

  private boolean isOn(int step, int line) {
    Place place = path.get(step).place();
    return place.file().equals(file) && place.line() == line;
  }

  private String styleOf(int step) {
    return step == path.size() - 1 ? "fault" : "step";
  }
}
