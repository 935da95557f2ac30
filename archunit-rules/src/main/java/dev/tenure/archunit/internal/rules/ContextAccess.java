package dev.tenure.archunit.internal.rules;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaField;
import com.tngtech.archunit.core.domain.JavaModifier;
import dev.tenure.archunit.internal.program.ClassCode;
import dev.tenure.archunit.internal.program.Flow;
import dev.tenure.archunit.internal.program.Routine;
import dev.tenure.archunit.internal.program.Site;
import dev.tenure.archunit.internal.program.Use;
import dev.tenure.archunit.internal.roles.Engine;
import dev.tenure.archunit.internal.roles.RoleKey;
import dev.tenure.archunit.internal.roles.StaticHolders;
import dev.tenure.archunit.internal.roles.Tenure;
import java.util.Comparator;
import java.util.List;

/** The runtime owns subsystems and the context hands them out. */
public final class ContextAccess {
  private ContextAccess() {}

  public static void check(Engine engine, Violations violations) {
    engine.require(RoleKey.SUBSYSTEM, RoleKey.CONTEXT, RoleKey.RUNTIME);
    violations.examined(
        engine.types.all().stream()
            .map(JavaClass::getName)
            .filter(new StaticHolders(engine)::isOwned)
            .count(),
        "guarded type");
    noStaticHoldsOne(engine, violations);
    onlyRegistrarsConstruct(engine, violations);
  }

  /** Whether the engine has a place to register this subsystem with. */
  static boolean needsRegistration(Engine engine, String subsystem) {
    return engine.types.isSubtype(subsystem, Tenure.SUBSYSTEM)
        || subsystem.equals(Tenure.MANAGER)
        || !engine.roles.isSetFor(RoleKey.SUBSYSTEM, subsystem)
        || engine.roles.isSet(RoleKey.RUNTIME)
        || engine.roles.isSet(RoleKey.CONTEXT)
        || !engine.program.sitesOn(Tenure.RUNTIME).isEmpty();
  }

  private static void noStaticHoldsOne(Engine engine, Violations violations) {
    StaticHolders holders = new StaticHolders(engine);
    for (ClassCode code : engine.program.classes()) {
      List<JavaField> fields =
          code.type().getFields().stream()
              .filter(field -> field.getModifiers().contains(JavaModifier.STATIC))
              .filter(field -> !field.getModifiers().contains(JavaModifier.SYNTHETIC))
              .filter(
                  field -> !field.getRawType().isPrimitive() && !isTheOwnersStore(engine, field))
              .sorted(Comparator.comparing(JavaField::getName))
              .toList();
      for (JavaField field : fields) {
        holders
            .heldBy(field)
            .ifPresent(
                held ->
                    violations.add(
                        "Static field " + field.getFullName() + " holds " + held,
                        location(engine, field),
                        "The copy drifts from the live one, and survives a restart",
                        "Ask the context for it, or keep it in an instance field"));
      }
    }
  }

  /** A context that is reached statically has to keep itself and its table somewhere. */
  private static boolean isTheOwnersStore(Engine engine, JavaField field) {
    String owner = field.getOwner().getName();
    String type = field.getRawType().getName();
    boolean hidden = field.getModifiers().contains(JavaModifier.PRIVATE);
    return engine.registrations.isOwner(owner)
        && (engine.registrations.isOwner(type)
            ? hidden || type.equals(owner) || owner.startsWith(type + "$")
            : hidden && engine.roles.isWithin(RoleKey.CONTEXT, owner));
  }

  /** A field has no line in a class file; an assignment in its own class is the nearest thing. */
  private static String location(Engine engine, JavaField field) {
    String owner = field.getOwner().getName();
    return engine.program.accesses(owner, field.getName(), Site.Kind.WRITE).stream()
        .filter(write -> write.routine().owner().equals(owner))
        .map(Site::location)
        .findFirst()
        .orElse(field.getSourceCodeLocation().toString());
  }

  private static void onlyRegistrarsConstruct(Engine engine, Violations violations) {
    for (Site site : engine.program.sitesOn(type -> engine.roles.is(RoleKey.SUBSYSTEM, type))) {
      if (site.constructs()
          && needsRegistration(engine, site.owner())
          && !isRegistrar(engine, site.routine())
          && !isEnumConstant(engine, site)
          && !isTakenCareOf(engine, site)) {
        violations.add(
            site.routine()
                + " constructs the subsystem "
                + site.owner()
                + " and never registers it",
            site.location(),
            "That is a second one, which nobody starts or stops",
            "Ask the context for it, or take it as a parameter");
      }
    }
  }

  private static boolean isRegistrar(Engine engine, Routine routine) {
    return engine.registrations.isOwner(routine.owner())
        || routine.host().sites().stream()
            .anyMatch(
                site -> site.owner().equals(Tenure.RUNTIME) && site.name().equals("register"));
  }

  /** Its static field is the violation. */
  private static boolean isEnumConstant(Engine engine, Site construction) {
    return engine.types.isSubtype(construction.owner(), "java.lang.Enum");
  }

  private static boolean isTakenCareOf(Engine engine, Site construction) {
    Flow flow = engine.registrations.journey(construction, construction.owner());
    return flow.lost() || flow.uses().stream().anyMatch(use -> takesCare(engine, use));
  }

  /** Whether a use gives a subsystem an owner. */
  static boolean takesCare(Engine engine, Use use) {
    Site site = use.site();
    return engine.registrations.registersSubsystem(use)
        || engine.registrations.registersSystem(use)
        || (!use.isReceiver() && isDecorator(engine, site))
        || (site.owner().equals(Tenure.MANAGER) && site.name().equals("initialize"));
  }

  /** As in {@code register(Audio.class, new Muted(new OpenAlAudio()))}. */
  private static boolean isDecorator(Engine engine, Site call) {
    return call.name().equals("<init>")
        && engine.roles.is(RoleKey.SUBSYSTEM, call.owner())
        && engine.types.hierarchy(call.owner()).stream()
            .filter(type -> !type.equals("java.lang.Object"))
            .anyMatch(call.parameterTypes().subList(1, call.parameterTypes().size())::contains);
  }
}
