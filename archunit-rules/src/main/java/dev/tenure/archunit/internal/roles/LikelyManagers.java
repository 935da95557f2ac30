package dev.tenure.archunit.internal.roles;

import dev.tenure.archunit.internal.program.ClassCode;
import dev.tenure.archunit.internal.program.Program;
import dev.tenure.archunit.internal.program.Routine;
import dev.tenure.archunit.internal.program.Site;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Finds the scheduler of an engine that names its systems but no manager. */
final class LikelyManagers {
  private final Program program;
  private final Roles roles;

  private LikelyManagers(Program program, Roles roles) {
    this.program = program;
    this.roles = roles;
  }

  /**
   * The one class that runs systems through a base type. Of several, it is one that runs them in a
   * loop, and of those the one that is handed systems most often.
   */
  static List<String> of(Program program, Roles roles, UpdateMethods updates) {
    if (roles.isSet(RoleKey.MANAGER)) {
      return List.of();
    }
    List<Site> runs =
        program.sitesOn(name -> roles.isSetFor(RoleKey.SYSTEM, name)).stream()
            .filter(Site::isVirtual)
            .filter(site -> updates.isUpdate(site.owner(), site.name(), site.descriptor()))
            .toList();
    return new LikelyManagers(program, roles).among(runs);
  }

  private static List<String> callers(Stream<Site> runs) {
    return runs.map(run -> run.routine().owner()).distinct().sorted().toList();
  }

  private List<String> among(List<Site> runs) {
    List<String> plain =
        callers(
            runs.stream()
                .filter(run -> !roles.isWithin(RoleKey.SYSTEM, run.routine().owner()))
                .filter(this::isOnABaseType));
    List<String> looping = callers(runs.stream().filter(this::runsMany));
    if (plain.size() == 1 && (looping.isEmpty() || looping.containsAll(plain))) {
      return plain;
    }
    long most = looping.stream().map(this::systemsTaken).max(Comparator.naturalOrder()).orElse(0L);
    return looping.stream().filter(caller -> systemsTaken(caller) == most).toList();
  }

  private boolean isOnABaseType(Site run) {
    return program.constructions(run.owner()).isEmpty();
  }

  /** In a loop or in a lambda, as for {@code forEach}. A group of systems is no scheduler. */
  private boolean runsMany(Site run) {
    Routine caller = run.routine();
    boolean repeated =
        run.kind() == Site.Kind.LAMBDA
            || caller.isSynthetic()
            || caller.repeats(run)
            || program.callers(caller).stream()
                .anyMatch(
                    call ->
                        call.routine().owner().equals(caller.owner())
                            && call.routine().repeats(call));
    return repeated
        && (isOnABaseType(run) || program.concreteSubtypes(run.owner()).size() > 1)
        && !program.types().isSubtype(caller.owner(), run.owner());
  }

  private long systemsTaken(String type) {
    ClassCode code = program.find(type);
    return code == null
        ? 0
        : code.routines().stream()
            .filter(routine -> !routine.isPrivate() && takesASystem(routine))
            .mapToLong(routine -> 1 + program.callers(routine).size())
            .sum();
  }

  private boolean takesASystem(Routine routine) {
    return routine.parameterTypes().stream()
        .skip(routine.isStatic() ? 0 : 1)
        .anyMatch(type -> roles.is(RoleKey.SYSTEM, type.replace("[]", "")));
  }
}
