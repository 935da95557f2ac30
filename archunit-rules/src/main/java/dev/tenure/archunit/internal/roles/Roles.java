package dev.tenure.archunit.internal.roles;

import com.tngtech.archunit.core.domain.JavaClass;
import dev.tenure.archunit.internal.program.Types;
import java.util.Collection;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Says which roles a type plays. */
public final class Roles {
  private final Types types;
  private final Map<RoleKey, List<Selector>> selectors = new EnumMap<>(RoleKey.class);
  private final Map<RoleKey, Map<String, Boolean>> answers = new EnumMap<>(RoleKey.class);
  private final Map<RoleKey, Map<String, Boolean>> nestedAnswers = new EnumMap<>(RoleKey.class);

  Roles(Types types, List<Selector> all) {
    this.types = types;
    for (RoleKey role : RoleKey.values()) {
      selectors.put(role, all.stream().filter(selector -> selector.role() == role).toList());
    }
  }

  public boolean is(RoleKey role, String name) {
    return answers
        .computeIfAbsent(role, unused -> new HashMap<>())
        .computeIfAbsent(
            name,
            unused -> {
              JavaClass type = types.find(name);
              // The interface of a lambda in a local variable is unknown to ArchUnit.
              return of(role).stream()
                  .anyMatch(
                      each ->
                          type == null ? each.description().equals(name) : each.test().test(type));
            });
  }

  /** Whether the type plays the role or is nested in one that does. */
  public boolean isWithin(RoleKey role, String name) {
    return nestedAnswers
        .computeIfAbsent(role, unused -> new HashMap<>())
        .computeIfAbsent(name, unused -> searchOutwards(role, name));
  }

  private boolean searchOutwards(RoleKey role, String name) {
    for (JavaClass type = types.find(name);
        type != null;
        type = type.getEnclosingClass().orElse(null)) {
      if (is(role, type.getName())) {
        return true;
      }
    }
    return false;
  }

  /** Whether the user gave the role any class; defaults and presets do not count. */
  public boolean isSet(RoleKey role) {
    return of(role).stream().anyMatch(Selector::explicit);
  }

  /** Whether the user gave the role this class. */
  public boolean isSetFor(RoleKey role, String name) {
    JavaClass type = types.find(name);
    return type != null
        && of(role).stream().anyMatch(each -> each.explicit() && each.test().test(type));
  }

  /** A misspelt name would otherwise make a rule pass for good. */
  void requireMatches(RoleKey role, Collection<JavaClass> imported) {
    Collection<JavaClass> candidates = role == RoleKey.ENTRY_POINT ? imported : types.all();
    for (Selector selector : of(role)) {
      if (selector.explicit()
          && !Tenure.owns(selector.description() + ".")
          && candidates.stream().noneMatch(selector.test())) {
        throw new AssertionError(
            ("'%s', given for %s, matches nothing among the imported classes."
                    + " Correct it, import the classes that it means, or leave it out.")
                .formatted(selector.description(), role));
      }
    }
  }

  private List<Selector> of(RoleKey role) {
    return selectors.getOrDefault(role, List.of());
  }
}
