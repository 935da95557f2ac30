package dev.tenure.survey;

import java.util.Comparator;
import java.util.List;

/**
 * One fault to put in a source file. Its edits move no line.
 *
 * @param line the line of the statement that becomes wrong
 * @param firstLine with {@code lastLine}, the extent of the method
 */
record Plant(Kind kind, int line, int firstLine, int lastLine, List<Edit> edits) {
  /** The shapes of fault, each with the checks that may report it. */
  enum Kind {
    EARLY_RECLAIM("release, pop or free moved above the last use", "UseAfterReclaim BorrowEscapes"),
    RETURNED_SCRATCH("scratch value returned", "BorrowEscapes"),
    SKIPPED_RECLAIM("release dropped from one path", "AllocatorProtocol"),
    SECOND_FREE("object freed twice", "UseAfterReclaim");

    final String title;
    private final String checks;

    Kind(String title, String checks) {
      this.title = title;
      this.checks = checks;
    }
  }

  /** Puts text in the place of the characters from start to end. */
  record Edit(int start, int end, String text) {}

  boolean isReportedBy(Finding finding) {
    return List.of(kind.checks.split(" ")).contains(finding.check())
        && finding.line() >= firstLine
        && finding.line() <= lastLine;
  }

  static String apply(String source, List<Plant> plants) {
    StringBuilder text = new StringBuilder(source);
    plants.stream()
        .flatMap(plant -> plant.edits.stream())
        .sorted(Comparator.comparingInt(Edit::start).reversed())
        .forEach(
            edit -> {
              String breaks = source.substring(edit.start, edit.end).replaceAll("[^\r\n]", "");
              text.replace(edit.start, edit.end, edit.text + breaks);
            });
    return text.toString();
  }
}
