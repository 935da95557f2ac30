package dev.tenure.archunit.internal.rules;

import dev.tenure.archunit.internal.roles.Engine;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;

/**
 * Collects violations, each one line in one form: what and where, what breaks, and the fix. A rule
 * also says here how much it looked at, so that a pass can be told from an empty run.
 */
public final class Violations {
  private final Set<String> lines = new LinkedHashSet<>();
  private final List<String> examined = new ArrayList<>();
  private final List<String> unseen = new ArrayList<>();

  /** Runs a rule. */
  public static Violations of(Engine engine, BiConsumer<Engine, Violations> rule) {
    Violations violations = new Violations();
    rule.accept(engine, violations);
    return violations;
  }

  void add(String what, String location, String consequence, String fix) {
    lines.add(what + " in " + location + ". " + consequence + ". " + fix + ".");
  }

  /** Counts things that could have been violations. The noun is in the singular. */
  void examined(long count, String noun) {
    if (count > 0) {
      examined.add(Summary.count(count, noun));
    }
  }

  /** Names classes that the rule would have read, had they been on the class path. */
  void unseen(List<String> classes) {
    unseen.addAll(classes);
  }

  public Set<String> lines() {
    return lines;
  }

  List<String> examined() {
    return examined;
  }

  List<String> unseen() {
    return unseen;
  }
}
