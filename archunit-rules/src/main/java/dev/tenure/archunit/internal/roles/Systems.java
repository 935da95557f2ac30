package dev.tenure.archunit.internal.roles;

import com.tngtech.archunit.core.domain.JavaAnnotation;
import com.tngtech.archunit.core.domain.JavaClass;
import dev.tenure.archunit.internal.program.ClassCode;
import dev.tenure.archunit.internal.program.Flow;
import dev.tenure.archunit.internal.program.Routine;
import dev.tenure.archunit.internal.program.Site;
import dev.tenure.archunit.internal.program.Use;
import dev.tenure.archunit.internal.roles.Phases.Phase;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the systems and places each in its phases. */
public final class Systems {
  private final Engine engine;
  private final Phases phases;
  private final List<SystemInfo> all = new ArrayList<>();

  Systems(Engine engine) {
    this.engine = engine;
    this.phases = new Phases(engine);
    classesIn(engine).forEach(this::addClass);
    lambdasIn(engine).forEach(this::addLambda);
  }

  /** The code by which the systems are run. That is much cheaper to find than their phases. */
  static List<Routine> bodiesIn(Engine engine) {
    List<Routine> bodies = new ArrayList<>();
    classesIn(engine).forEach(code -> bodies.addAll(bodiesOf(engine, code.name())));
    lambdasIn(engine).forEach(lambda -> bodies.addAll(engine.program.targets(lambda)));
    return bodies;
  }

  private static List<ClassCode> classesIn(Engine engine) {
    return engine.program.classes().stream()
        .filter(code -> code.isConcrete() && engine.roles.is(RoleKey.SYSTEM, code.name()))
        .filter(code -> !isOnlyABase(engine, code))
        .toList();
  }

  /** {@code system::update} only carries a system, which counts in its own right. */
  private static List<Site> lambdasIn(Engine engine) {
    return engine.program.lambdas().stream()
        .filter(lambda -> engine.roles.is(RoleKey.SYSTEM, lambda.lambdaType()))
        .filter(
            lambda -> !engine.updates.isUpdate(lambda.owner(), lambda.name(), lambda.descriptor()))
        .toList();
  }

  private static List<Routine> bodiesOf(Engine engine, String type) {
    return engine.program.virtualRoutines(type).stream()
        .filter(body -> engine.updates.isUpdate(type, body.name(), body.descriptor()))
        .toList();
  }

  public List<SystemInfo> all() {
    return all;
  }

  /** The systems that a {@code @RunsAfter} of this one names. */
  public List<SystemInfo> predecessors(SystemInfo system) {
    return all.stream()
        .filter(other -> other.lambda() == null)
        .filter(
            other ->
                other.equals(system)
                    ? system.runsAfter().contains(system.type())
                    : system.runsAfter().stream()
                        .anyMatch(named -> engine.types.isSubtype(other.type(), named)))
        .toList();
  }

  private static boolean isOnlyABase(Engine engine, ClassCode code) {
    return engine.program.constructions(code.name()).isEmpty()
        && engine.program.concreteSubtypes(code.name()).size() > 1;
  }

  private void addClass(ClassCode code) {
    String type = code.name();
    List<Routine> bodies = bodiesOf(engine, type);
    boolean inherited =
        engine.types.hierarchy(type).stream()
            .anyMatch(name -> !name.equals(type) && engine.roles.is(RoleKey.SYSTEM, name));
    // Not everything in a package of systems is one.
    if (bodies.isEmpty() && !inherited) {
      return;
    }
    List<Phase> declared = phases.declaredBy(type);
    Set<Phase> found = new LinkedHashSet<>();
    String phaseless = null;
    List<Site> constructions = engine.program.constructions(type);
    for (Site construction : constructions) {
      String place = place(construction, type, declared, found);
      phaseless = phaseless == null ? place : phaseless;
    }
    if (found.isEmpty()) {
      found.addAll(declared);
    }
    if (found.isEmpty() && phaseless == null && needsPhase(type)) {
      if (constructions.isEmpty() && (Liveness.isInjected(code) || mayBeBuiltByReflection(type))) {
        found.add(Phase.UNKNOWN);
      } else {
        phaseless = code.location();
      }
    }
    all.add(
        new SystemInfo(
            type,
            null,
            code.location(),
            bodies,
            found,
            phaseless,
            named(type, "RunsAfter"),
            readsLastFrame(type)));
  }

  private void addLambda(Site lambda) {
    String type = lambda.lambdaType();
    Set<Phase> found = new LinkedHashSet<>();
    String phaseless = place(lambda, type, List.of(), found);
    // A lambda cannot be annotated, so the class that it is written in speaks for it.
    List<String> readsLastFrame = new ArrayList<>(readsLastFrame(lambda.routine().owner()));
    readsLastFrame.addAll(readsLastFrame(lambda.owner()));
    all.add(
        new SystemInfo(
            type,
            lambda,
            lambda.location(),
            engine.program.targets(lambda),
            found,
            phaseless,
            List.of(),
            readsLastFrame));
  }

  /** Adds the phases of one construction. Returns where it is registered with none, if it is. */
  private @Nullable String place(Site construction, String type, List<Phase> own, Set<Phase> into) {
    Flow flow = engine.registrations.journey(construction, type);
    List<Phase> given = new ArrayList<>();
    Site bare = null;
    for (Use use : flow.uses()) {
      if (engine.registrations.registersSystem(use) && !isInternal(use.site())) {
        List<Phase> at = phases.givenAt(use);
        given.addAll(at.isEmpty() ? own : at);
        bare = bare == null && at.isEmpty() ? use.site() : bare;
      }
    }
    if (given.isEmpty() && flow.lost()) {
      given.addAll(own.isEmpty() ? List.of(Phase.UNKNOWN) : own);
    }
    into.addAll(phases.narrow(given, construction));
    return given.isEmpty() && bare != null && needsPhase(type) ? bare.location() : null;
  }

  /** A manager's calls to itself register nothing, but for an overload that fills in the phase. */
  private boolean isInternal(Site site) {
    Routine caller = site.routine().host();
    return engine.registrations.isManager(caller.owner())
        && caller.isVirtual()
        && !site.name().equals(caller.name())
        && caller.sites().stream()
            .noneMatch(each -> each.constructs() && engine.roles.is(RoleKey.SYSTEM, each.owner()));
  }

  private boolean needsPhase(String type) {
    return engine.types.isSubtype(type, Tenure.SYSTEM) || engine.roles.isSet(RoleKey.PHASE);
  }

  private boolean mayBeBuiltByReflection(String type) {
    return engine.program.providers().values().stream().anyMatch(names -> names.contains(type))
        || !engine.program.sitesNamed("newInstance").isEmpty()
        || engine.program.sitesOn(type).stream()
            .anyMatch(site -> site.kind() == Site.Kind.CLASS_LITERAL);
  }

  /** An anonymous class cannot be annotated, so the class around it speaks for it. */
  private List<String> readsLastFrame(String name) {
    List<String> types = new ArrayList<>(named(name, "ReadsLastFrame"));
    JavaClass type = engine.types.find(name);
    if (type != null && type.isAnonymousClass()) {
      type.getEnclosingClass().ifPresent(outer -> types.addAll(readsLastFrame(outer.getName())));
    }
    return types;
  }

  /** The classes that an inherited annotation lists. By simple name, so any engine can have one. */
  private List<String> named(String system, String annotationName) {
    for (String name : engine.types.hierarchy(system)) {
      JavaClass type = engine.types.find(name);
      for (JavaAnnotation<JavaClass> annotation :
          type == null ? Set.<JavaAnnotation<JavaClass>>of() : type.getAnnotations()) {
        String annotated = annotation.getRawType().getName().replace('$', '.');
        if (annotated.equals(annotationName) || annotated.endsWith("." + annotationName)) {
          Object value = annotation.get("value").orElse(List.of());
          return Arrays.stream(value instanceof Object[] many ? many : new Object[] {value})
              .filter(JavaClass.class::isInstance)
              .map(each -> ((JavaClass) each).getName())
              .toList();
        }
      }
    }
    return List.of();
  }
}
