package dev.tenure.archunit.internal.rules;

import com.tngtech.archunit.core.domain.JavaClass;
import dev.tenure.archunit.internal.roles.Engine;
import dev.tenure.archunit.internal.roles.RoleKey;
import dev.tenure.archunit.internal.roles.Tenure;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

/** Says what each role matched and what each rule examined. */
public final class Summary {
  private static final int MAX_NAMES = 3;

  private Summary() {}

  /** Runs the rules. */
  public static String of(Engine engine) {
    Map<String, BiConsumer<Engine, Violations>> rules = Invariants.byName();
    rules.put("noGarbageInFrames()", NoGarbageInFrames::check);
    StringBuilder text = new StringBuilder();
    text.append("Roles, in ").append(count(engine.program.classes().size(), "class")).append(":\n");
    for (RoleKey role : RoleKey.values()) {
      text.append("  ").append(role).append(": ").append(matches(engine, role)).append('\n');
    }
    text.append("Rules:\n");
    rules.forEach(
        (name, rule) ->
            text.append("  ").append(name).append(": ").append(outcome(engine, rule)).append('\n'));
    return text.toString();
  }

  static String count(long count, String noun) {
    return count + " " + noun + (count == 1 ? "" : noun.endsWith("s") ? "es" : "s");
  }

  private static String matches(Engine engine, RoleKey role) {
    List<String> names =
        engine.types.all().stream()
            .map(JavaClass::getName)
            .filter(name -> engine.plays(role, name))
            // The runtime's interfaces say nothing of what the game has.
            .filter(name -> !Tenure.owns(name) || !engine.program.sitesOn(name).isEmpty())
            .sorted()
            .toList();
    String matched =
        names.isEmpty() ? "nothing" : count(names.size(), "class") + " (" + some(names) + ")";
    if (role == RoleKey.MANAGER && !engine.registrations.likelyManagers().isEmpty()) {
      return matched
          + "; likely "
          + some(engine.registrations.likelyManagers())
          + ": confirm it with role(Role.MANAGER, ...)";
    }
    return matched;
  }

  private static String outcome(Engine engine, BiConsumer<Engine, Violations> rule) {
    Violations violations;
    try {
      violations = Violations.of(engine, rule);
    } catch (AssertionError refusal) {
      return "cannot run. " + refusal.getMessage();
    }
    if (violations.examined().isEmpty() && violations.lines().isEmpty()) {
      return "nothing to look at";
    }
    return (violations.examined().isEmpty()
            ? ""
            : "examined " + String.join(", ", violations.examined()) + "; ")
        + count(violations.lines().size(), "violation")
        + (violations.unseen().isEmpty()
            ? ""
            : "; not on the class path: " + some(violations.unseen()));
  }

  private static String some(List<String> names) {
    return names.size() <= MAX_NAMES
        ? String.join(", ", names)
        : String.join(", ", names.subList(0, MAX_NAMES))
            + " and "
            + (names.size() - MAX_NAMES)
            + " more";
  }
}
