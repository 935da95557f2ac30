package dev.tenure.checks.javac;

import com.google.errorprone.names.LevenshteinEditDistance;
import java.util.List;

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

  private static int distance(String from, String to) {
    return LevenshteinEditDistance.getEditDistance(from, to, /* caseSensitive= */ false);
  }
}
