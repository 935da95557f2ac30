package dev.tenure.checks.models;

import dev.tenure.checks.contract.Term;
import org.jspecify.annotations.Nullable;

/** Reads access paths and literals. */
final class TermParser {
  private static final String EXPECTED =
      "this, result, arg0, last, args, $1, {a.Class}, null, true, false or a number";

  private TermParser() {}

  static Term parse(Tokens tokens) {
    String text = tokens.word("a path (" + EXPECTED + ")");
    int at = text.startsWith("{") ? text.indexOf('}') + 1 : endOfName(text, 0);
    Term term = root(text.substring(0, at));
    if (term == null) {
      throw tokens.error("'" + text + "' is not a path; one starts with " + EXPECTED);
    }
    while (at < text.length()) {
      boolean element = text.charAt(at) == '[';
      int end = element ? text.indexOf(']', at) + 1 : endOfName(text, at + 1);
      String step = end <= at ? "" : text.substring(element ? at : at + 1, end);
      if (isLiteral(term)
          || !(element ? isElementStep(step) : text.charAt(at) == '.' && isFieldStep(step))) {
        throw tokens.error(
            "'"
                + text
                + "' is not a path; its steps must be .field, [], [?], [last], [2] or [arg0]");
      }
      term = term.then(step);
      at = end;
    }
    return term;
  }

  private static boolean isLiteral(Term term) {
    return switch (term.root()) {
      case NULL, TRUE, FALSE, NUMBER, WORD -> true;
      default -> false;
    };
  }

  private static int endOfName(String text, int start) {
    int end = start;
    while (end < text.length() && text.charAt(end) != '.' && text.charAt(end) != '[') {
      end++;
    }
    return end;
  }

  private static @Nullable Term root(String text) {
    return switch (text) {
      case "this" -> Term.THIS;
      case "result" -> Term.RESULT;
      case "null" -> Term.NULL;
      case "true" -> Term.TRUE;
      case "false" -> Term.FALSE;
      case "sizeof" -> Term.SIZEOF;
      case "argc" -> Term.ARGC;
      case "last" -> Term.of(Term.Root.LAST, 0);
      case "args" -> Term.of(Term.Root.ARGS, 0);
      default -> {
        if (text.startsWith("{") && text.length() > 2) {
          yield Term.statics(text.substring(1, text.length() - 1));
        }
        Term argument = numbered(text, "arg", Term.Root.ARGUMENT);
        Term temporary = argument != null ? argument : numbered(text, "$", Term.Root.TEMPORARY);
        yield temporary != null ? temporary : numbered(text, "", Term.Root.NUMBER);
      }
    };
  }

  private static @Nullable Term numbered(String text, String prefix, Term.Root root) {
    int digits = text.length() - prefix.length();
    if (!text.startsWith(prefix) || digits < 1 || digits > 9) {
      return null;
    }
    for (int i = prefix.length(); i < text.length(); i++) {
      if (text.charAt(i) < '0' || text.charAt(i) > '9') {
        return null;
      }
    }
    return Term.of(root, Integer.parseInt(text.substring(prefix.length())));
  }

  private static boolean isElementStep(String step) {
    if (step.length() <= 2 || step.equals(Term.SOME_ELEMENT) || step.equals(Term.LAST_ELEMENT)) {
      return !step.isEmpty();
    }
    Term key = root(step.substring(1, step.length() - 1));
    return key != null && (key.root() == Term.Root.ARGUMENT || key.root() == Term.Root.NUMBER);
  }

  private static boolean isFieldStep(String step) {
    return isName(step.startsWith("#") ? step.substring(1) : step, "");
  }

  /** Whether the text is made of identifier characters and the given extra ones. */
  static boolean isName(String text, String extra) {
    for (int i = 0; i < text.length(); i += Character.charCount(text.codePointAt(i))) {
      int c = text.codePointAt(i);
      if (!Character.isJavaIdentifierPart(c) && extra.indexOf(c) < 0) {
        return false;
      }
    }
    return !text.isEmpty();
  }
}
