package dev.tenure.scan.report;

import java.util.Arrays;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The lines of a text, numbered from 1 and ended as Java ends them. */
final class Lines {
  private static final Pattern BREAK = Pattern.compile("\n");

  private final String text;
  private final int[] starts;

  Lines(String text) {
    this.text = text;
    this.starts =
        IntStream.concat(IntStream.of(0), BREAK.matcher(text).results().mapToInt(MatchResult::end))
            .toArray();
  }

  int count() {
    return starts.length;
  }

  int lineAt(int offset) {
    int found = Arrays.binarySearch(starts, offset);
    return found >= 0 ? found + 1 : -found - 1;
  }

  /** Counted in chars from 1. */
  int columnAt(int offset) {
    return offset - start(lineAt(offset)) + 1;
  }

  int start(int line) {
    return starts[line - 1];
  }

  /** A line without its ending. */
  String text(int line) {
    int end = line < starts.length ? starts[line] : text.length();
    return text.substring(start(line), end).lines().findFirst().orElse("");
  }
}
