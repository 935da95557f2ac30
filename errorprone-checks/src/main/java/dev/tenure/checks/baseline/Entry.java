package dev.tenure.checks.baseline;

/**
 * One accepted finding, named by nothing that moving or reformatting code would change.
 *
 * @param file the package's folders and the file's name, as in {@code com/acme/Renderer.java}
 * @param member the declaration around the finding, as in {@code Renderer.draw(Mesh,int)}
 * @param code the expression at fault, with no comments
 */
public record Entry(String file, String check, String member, String code) {
  /** What two entries share if they are the same finding. Space does not count. */
  String key() {
    return withoutSpace(toString());
  }

  static String withoutSpace(String text) {
    StringBuilder kept = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); i++) {
      if (!isSpace(text.charAt(i))) {
        kept.append(text.charAt(i));
      }
    }
    return kept.toString();
  }

  /** Whether a character is one that editors add, drop or replace unasked. */
  public static boolean isSpace(char c) {
    return Character.isWhitespace(c)
        || Character.isSpaceChar(c)
        || Character.isISOControl(c)
        || c == '\ufeff';
  }

  /** The line in a baseline. */
  @Override
  public String toString() {
    return file + " | " + check + " | " + member + " | " + code;
  }
}
