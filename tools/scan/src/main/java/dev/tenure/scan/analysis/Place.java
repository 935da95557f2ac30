package dev.tenure.scan.analysis;

import dev.tenure.scan.sources.SourceFile;

/**
 * A stretch of a source file. Offsets count chars from the start of the file, and lines start at 1.
 *
 * @param caret the offset at which javac would point
 * @param line the line of the caret
 */
public record Place(SourceFile file, int start, int end, int caret, int line) {
  /** As {@code src/Game.java:12}. */
  @Override
  public String toString() {
    return file + ":" + line;
  }
}
