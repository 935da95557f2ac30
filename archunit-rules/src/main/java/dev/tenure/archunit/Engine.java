package dev.tenure.archunit;

import com.tngtech.archunit.core.domain.JavaClass;
import dev.tenure.archunit.internal.Callbacks;
import dev.tenure.archunit.internal.Flow;
import dev.tenure.archunit.internal.Program;
import dev.tenure.archunit.internal.Reach;
import dev.tenure.archunit.internal.Routine;
import dev.tenure.archunit.internal.Site;
import dev.tenure.archunit.internal.Types;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One import seen as an engine: what the rules share, worked out once. Not thread-safe. */
final class Engine {
  final Types types;
  final Roles roles;
  final Program program;
  final Callbacks callbacks;
  final UpdateMethods updates;
  final Registrations registrations;
  private final List<JavaClass> imported;
  private @Nullable Systems systems;

  Engine(List<JavaClass> imported, List<Selector> selectors, Set<String> updateNames) {
    if (imported.isEmpty()) {
      throw new AssertionError(
          "No classes were imported, so nothing was checked. Correct the packages or paths that"
              + " ArchUnit is given.");
    }
    this.imported = imported;
    types = new Types(imported);
    roles = new Roles(types, selectors);
    List<JavaClass> own =
        imported.stream()
            .filter(type -> type.getSource().isPresent() && !Tenure.owns(type.getName()))
            .toList();
    program = new Program(types, TestCode.without(own, roles));
    callbacks = new Callbacks(program, name -> roles.is(Role.CALLBACK, name));
    updates = new UpdateMethods(types, roles, updateNames);
    registrations = new Registrations(program, callbacks, roles, updates);
  }

  /** Fails unless all that the user gave for these roles matches something. */
  void require(Role... used) {
    for (Role role : used) {
      roles.requireMatches(role, imported);
      if (role == Role.SYSTEM) {
        updates.requireMatches();
      }
    }
  }

  Systems systems() {
    if (systems == null) {
      systems = new Systems(this);
    }
    return systems;
  }

  Flow flow(String type, Collection<Site> starts) {
    return new Flow(program, type, starts, Tenure::owns);
  }

  Reach reach(Reach.Foreign foreign, Predicate<Routine> barrier) {
    return new Reach(program, callbacks, foreign, barrier);
  }
}
