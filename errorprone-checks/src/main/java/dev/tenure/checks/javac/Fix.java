package dev.tenure.checks.javac;

import java.util.List;

/**
 * A change to the file of a finding that would mend it.
 *
 * @param imports the qualified names of the classes that the new text needs
 */
public record Fix(List<Edit> edits, List<String> imports) {
  /** Puts text in place of the characters from one offset up to another. */
  public record Edit(long start, long end, String text) {}

  public static Fix replace(long start, long end, String text) {
    return new Fix(List.of(new Edit(start, end, text)), List.of());
  }

  public static Fix insert(long offset, String text) {
    return replace(offset, offset, text);
  }
}
