package dev.tenure.archunit.internal.roles;

import com.tngtech.archunit.core.domain.JavaClass;
import dev.tenure.archunit.internal.program.Callbacks;
import dev.tenure.archunit.internal.program.ClassCode;
import dev.tenure.archunit.internal.program.Flow;
import dev.tenure.archunit.internal.program.ImportCheck;
import dev.tenure.archunit.internal.program.Program;
import dev.tenure.archunit.internal.program.Reach;
import dev.tenure.archunit.internal.program.Routine;
import dev.tenure.archunit.internal.program.Site;
import dev.tenure.archunit.internal.program.Types;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One import seen as an engine: what the rules share, worked out once. Not thread-safe. */
public final class Engine {
  public final Types types;
  public final Roles roles;
  public final Program program;
  public final Callbacks callbacks;
  public final UpdateMethods updates;
  public final Registrations registrations;
  final Set<FrameMethod> frameMethods;
  private final List<JavaClass> imported;
  private @Nullable Systems systems;

  public Engine(
      List<JavaClass> imported,
      List<Selector> selectors,
      Set<String> updateNames,
      Set<FrameMethod> frameMethods) {
    ImportCheck.require(imported);
    this.frameMethods = frameMethods;
    this.imported = imported;
    types = new Types(imported);
    roles = new Roles(types, selectors);
    List<JavaClass> own =
        imported.stream()
            .filter(type -> type.getSource().isPresent() && !Tenure.owns(type.getName()))
            .toList();
    program = new Program(types, TestCode.without(own, roles));
    callbacks = new Callbacks(program, name -> roles.is(RoleKey.CALLBACK, name));
    updates = new UpdateMethods(types, roles, updateNames);
    registrations = new Registrations(program, callbacks, roles, updates);
  }

  /** Fails unless all that the user gave for these roles matches something. */
  public void require(RoleKey... used) {
    for (RoleKey role : used) {
      roles.requireMatches(role, imported);
      if (role == RoleKey.SYSTEM) {
        updates.requireMatches();
      }
    }
  }

  /** Whether a type has a role, be it given, by default or inferred. */
  public boolean plays(RoleKey role, String type) {
    ClassCode code = program.find(type);
    return roles.is(role, type)
        || (code != null
            && !roles.isSet(role)
            && switch (role) {
              case ENTRY_POINT -> code.routines().stream().anyMatch(Liveness::isMain);
              case RHI -> new Rhi(this).contains(type);
              case DEVICE_FACTORY -> new Rhi(this).isFactory(code);
              default -> false;
            });
  }

  public Systems systems() {
    if (systems == null) {
      systems = new Systems(this);
    }
    return systems;
  }

  public Flow flow(String type, Collection<Site> starts) {
    return new Flow(program, type, starts, Tenure::owns);
  }

  public Reach reach(Reach.Foreign foreign, Predicate<Routine> barrier) {
    return new Reach(program, callbacks, foreign, barrier);
  }
}
