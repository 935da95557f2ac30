package dev.tenure.archunit.internal.rules;

import java.util.LinkedHashSet;
import java.util.Set;

/** Collects violations, each one line in one form: what and where, what breaks, and the fix. */
public final class Violations {
  private final Set<String> lines = new LinkedHashSet<>();

  public void add(String what, String location, String consequence, String fix) {
    lines.add(what + " in " + location + ". " + consequence + ". " + fix + ".");
  }

  public Set<String> lines() {
    return lines;
  }
}
