package dev.tenure.checks.differential;

import java.util.List;
import java.util.stream.Stream;

/**
 * A statement or a class: the unit that shrinking removes.
 *
 * @param id unique in its program
 * @param text lines of Java, with one {@link #HOLE} for each block
 */
record Code(int id, String text, List<List<Code>> blocks) {
  static final String HOLE = "#";

  String source() {
    String[] pieces = text.split(HOLE, -1);
    StringBuilder source = new StringBuilder(pieces[0]);
    for (int i = 0; i < blocks.size(); i++) {
      source.append('\n');
      blocks.get(i).forEach(inner -> source.append(inner.source()).append('\n'));
      source.append(pieces[i + 1]);
    }
    return source.toString();
  }

  /** This and all that it contains, outermost first. */
  Stream<Code> flattened() {
    return Stream.concat(
        Stream.of(this), blocks.stream().flatMap(List::stream).flatMap(Code::flattened));
  }
}
