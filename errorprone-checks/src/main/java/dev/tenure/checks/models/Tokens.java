package dev.tenure.checks.models;

import java.util.ArrayList;
import java.util.List;

/** A cursor over the words, punctuation and quoted texts of one line. */
final class Tokens {
  private static final String PUNCTUATION = ":;,()|";

  private final String file;
  private final int line;
  private final List<String> tokens = new ArrayList<>();
  private int next;

  Tokens(String file, TextFile.Line source) {
    this.file = file;
    this.line = source.number();
    String text = source.text();
    int at = 0;
    // A '#' inside a path is part of a name; one that starts a word starts a comment.
    while (at < text.length() && text.charAt(at) != '#') {
      char c = text.charAt(at);
      if (Character.isWhitespace(c)) {
        at++;
      } else if (c == '"') {
        at = quoted(text, at + 1);
      } else {
        int end = PUNCTUATION.indexOf(c) >= 0 ? at + 1 : endOfWord(text, at);
        tokens.add(text.substring(at, end));
        at = end;
      }
    }
  }

  private static int endOfWord(String text, int start) {
    if (text.startsWith("->", start)) {
      return start + 2;
    }
    int end = start;
    while (end < text.length()
        && !Character.isWhitespace(text.charAt(end))
        && PUNCTUATION.indexOf(text.charAt(end)) < 0) {
      end++;
    }
    return end;
  }

  private int quoted(String text, int start) {
    StringBuilder token = new StringBuilder("\"");
    for (int at = start; at < text.length(); at++) {
      char c = text.charAt(at);
      if (c == '"') {
        tokens.add(token.toString());
        return at + 1;
      }
      token.append(c == '\\' && at + 1 < text.length() ? text.charAt(++at) : c);
    }
    throw error("a quoted text has no closing \"");
  }

  boolean atEnd() {
    return next == tokens.size();
  }

  /** The next token, or an empty string at the end of the line. */
  String peek() {
    return atEnd() ? "" : tokens.get(next);
  }

  boolean accept(String token) {
    boolean found = peek().equals(token);
    next += found ? 1 : 0;
    return found;
  }

  void expect(String token) {
    if (!accept(token)) {
      throw expected("'" + token + "'");
    }
  }

  String word(String what) {
    if (atEnd() || PUNCTUATION.contains(peek()) || peek().startsWith("\"")) {
      throw expected(what);
    }
    return tokens.get(next++);
  }

  String text() {
    if (!peek().startsWith("\"")) {
      throw expected("a quoted text");
    }
    return tokens.get(next++).substring(1);
  }

  BadFileException expected(String what) {
    return error(
        "expected "
            + what
            + " but found "
            + (atEnd() ? "the end of the line" : "'" + peek() + "'"));
  }

  BadFileException error(String cause) {
    return new BadFileException(file, line, cause);
  }
}
