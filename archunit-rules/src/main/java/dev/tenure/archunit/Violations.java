package dev.tenure.archunit;

import java.util.LinkedHashSet;
import java.util.Set;

/** Collects violations, each one line in one form: what and where, what breaks, and the fix. */
final class Violations {
  private final Set<String> lines = new LinkedHashSet<>();

  void add(String what, String location, String consequence, String fix) {
    lines.add(what + " in " + location + ". " + consequence + ". " + fix + ".");
  }

  Set<String> lines() {
    return lines;
  }
}
