package dev.tenure.checks.javac;

import java.util.List;
import java.util.Locale;

/** Guesses what a misspelt name was meant to be. */
public final class Spelling {
  private Spelling() {}

  /** The candidate that the fewest edits turn a word into; there must be one. */
  public static String nearest(String word, List<String> candidates) {
    String nearest = candidates.get(0);
    for (String candidate : candidates) {
      if (distance(word, candidate) < distance(word, nearest)) {
        nearest = candidate;
      }
    }
    return nearest;
  }

  /** Whether a word is so near to a name that it is likely a slip of the pen. */
  static boolean isSlipFor(String word, String name) {
    return distance(word, name) <= Math.min(2, name.length() / 3 + 1);
  }

  /** Levenshtein's distance, whatever the case. The checks' jar has no library to ask. */
  private static int distance(String word, String candidate) {
    String from = word.toLowerCase(Locale.ROOT);
    String to = candidate.toLowerCase(Locale.ROOT);
    int[][] edits = new int[from.length() + 1][to.length() + 1];
    for (int i = 0; i <= from.length(); i++) {
      for (int j = 0; j <= to.length(); j++) {
        if (i == 0 || j == 0) {
          edits[i][j] = i + j;
        } else {
          int replaced = edits[i - 1][j - 1] + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
          edits[i][j] = Math.min(replaced, Math.min(edits[i - 1][j], edits[i][j - 1]) + 1);
        }
      }
    }
    return edits[from.length()][to.length()];
  }
}
