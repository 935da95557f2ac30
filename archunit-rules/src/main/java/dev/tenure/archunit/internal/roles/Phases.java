package dev.tenure.archunit.internal.roles;

import com.tngtech.archunit.core.domain.JavaAnnotation;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaEnumConstant;
import dev.tenure.archunit.internal.program.ClassCode;
import dev.tenure.archunit.internal.program.Origins;
import dev.tenure.archunit.internal.program.Routine;
import dev.tenure.archunit.internal.program.Site;
import dev.tenure.archunit.internal.program.Site.Kind;
import dev.tenure.archunit.internal.program.Use;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads a system's phase from its class, or from the call that registers it. */
public final class Phases {
  /** A phase and its place in the frame. */
  public record Phase(String name, int order) {
    /** There is one, but it is chosen at run time. */
    static final Phase UNKNOWN = new Phase("unknown", -1);
  }

  private final Engine engine;
  private final Set<String> enums = new HashSet<>();

  Phases(Engine engine) {
    this.engine = engine;
    enums.add(Tenure.PHASE);
    for (JavaClass type :
        engine.roles.isSet(RoleKey.PHASE) ? engine.types.all() : Set.<JavaClass>of()) {
      if (engine.roles.is(RoleKey.PHASE, type.getName())) {
        if (type.isAnnotation()) {
          type.getMethods().stream()
              .map(member -> member.getRawReturnType())
              .filter(JavaClass::isEnum)
              .forEach(member -> enums.add(member.getName()));
        } else {
          enums.add(type.getName());
        }
      }
    }
  }

  /** By the nearest annotation, or else by a method that returns it. Empty if there is neither. */
  List<Phase> declaredBy(String system) {
    for (String name : engine.types.hierarchy(system)) {
      JavaClass type = engine.types.find(name);
      if (type != null && (!type.isInterface() || name.equals(system))) {
        for (JavaAnnotation<JavaClass> annotation : type.getAnnotations()) {
          for (Object value : annotation.getProperties().values()) {
            if (value instanceof JavaEnumConstant constant
                && enums.contains(constant.getDeclaringClass().getName())) {
              return List.of(phase(constant.getDeclaringClass().getName(), constant.name()));
            }
          }
        }
        // A phase that is a number or a string is declared, but has no order that can be known.
        if (type.getAnnotations().stream()
            .anyMatch(each -> engine.roles.isSetFor(RoleKey.PHASE, each.getRawType().getName()))) {
          return List.of(Phase.UNKNOWN);
        }
      }
    }
    // Tenure's manager asks no method, so there one would be the system's own affair.
    return engine.types.isSubtype(system, Tenure.SYSTEM) ? List.of() : returnedBy(system);
  }

  /** By an argument of the registering call. Empty if it has none for the phase. */
  List<Phase> givenAt(Use registration) {
    Site call = registration.site();
    List<String> parameters = call.invokes() ? call.parameterTypes() : List.of();
    for (int i = 0; i < parameters.size(); i++) {
      if (enums.contains(parameters.get(i))) {
        return resolve(call.operand(i), registration.calls());
      }
    }
    return List.of();
  }

  /**
   * Narrows down the phases of a table, whose rows share their fields, by the row that a system is
   * written in: {@code new Row(Phase.AI, new Think())}.
   */
  List<Phase> narrow(List<Phase> candidates, Site construction) {
    List<Phase> beside = new ArrayList<>();
    for (Use use : construction.uses()) {
      if (use.site().kind() == Kind.CALL && !use.isReceiver() && use.position() > 0) {
        List<Site> before = use.site().operand(use.position() - 1);
        if (before.size() == 1 && isConstant(before.get(0))) {
          beside.add(phase(before.get(0).owner(), before.get(0).name()));
        }
      }
    }
    long uses = construction.uses().stream().filter(use -> !use.isReceiver()).count();
    boolean fits = candidates.containsAll(beside) || candidates.contains(Phase.UNKNOWN);
    return uses == 1 && beside.size() == 1 && fits ? beside : candidates;
  }

  private List<Phase> returnedBy(String system) {
    for (Routine getter : engine.program.virtualRoutines(system)) {
      if (getter.parameterTypes().size() == 1 && enums.contains(getter.returnType())) {
        List<Site> results = new ArrayList<>();
        getter.sites(Kind.RETURN).forEach(exit -> results.addAll(exit.operand(0)));
        List<Phase> phases = resolve(results, null);
        List<Phase> own = phases.size() > 1 ? passedUpBy(system) : List.of();
        return own.isEmpty() ? phases : own;
      }
    }
    return List.of();
  }

  /** A base class keeps the phase in a field; {@code super(Stage.AI)} tells which is this one's. */
  private List<Phase> passedUpBy(String system) {
    ClassCode code = engine.program.find(system);
    return code == null
        ? List.of()
        : code.routines().stream()
            .filter(Routine::isConstructor)
            .flatMap(constructor -> constructor.sites().stream())
            .filter(this::isConstant)
            .map(site -> phase(site.owner(), site.name()))
            .toList();
  }

  private List<Phase> resolve(List<Site> values, Use.@Nullable Calls calls) {
    List<Phase> phases =
        Origins.of(engine.program, values, calls, this::isConstant).ends().stream()
            .map(end -> isConstant(end) ? phase(end.owner(), end.name()) : Phase.UNKNOWN)
            .distinct()
            .toList();
    return phases.isEmpty() ? List.of(Phase.UNKNOWN) : phases;
  }

  private boolean isConstant(Site site) {
    return site.kind() == Kind.READ
        && enums.contains(site.owner())
        && constants(site.owner()).contains(site.name());
  }

  private Phase phase(String type, String constant) {
    int order = constants(type).indexOf(constant);
    return order < 0 ? Phase.UNKNOWN : new Phase(constant, order);
  }

  private List<String> constants(String type) {
    if (type.equals(Tenure.PHASE)) {
      return Tenure.PHASES;
    }
    ClassCode code = engine.program.findAnywhere(type);
    return code == null ? List.of() : code.enumConstants();
  }
}
