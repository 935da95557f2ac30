package dev.tenure.archunit.internal.rules;

import dev.tenure.archunit.internal.program.ClassCode;
import dev.tenure.archunit.internal.program.Flow;
import dev.tenure.archunit.internal.program.Reach;
import dev.tenure.archunit.internal.program.Routine;
import dev.tenure.archunit.internal.program.Site;
import dev.tenure.archunit.internal.program.Use;
import dev.tenure.archunit.internal.roles.Engine;
import dev.tenure.archunit.internal.roles.Liveness;
import dev.tenure.archunit.internal.roles.RoleKey;
import dev.tenure.archunit.internal.roles.SystemInfo;
import dev.tenure.archunit.internal.roles.Tenure;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** What exists is wired in: constructed in live code, and registered. */
public final class Wiring {
  private final Engine engine;
  private final Violations violations;
  private final Reach live;

  private Wiring(Engine engine, Violations violations, Reach live) {
    this.engine = engine;
    this.violations = violations;
    this.live = live;
  }

  public static void check(Engine engine, Violations violations) {
    engine.require(
        RoleKey.ENTRY_POINT,
        RoleKey.SUBSYSTEM,
        RoleKey.SYSTEM,
        RoleKey.RUNTIME,
        RoleKey.CONTEXT,
        RoleKey.MANAGER,
        RoleKey.MODULE,
        RoleKey.CALLBACK);
    List<ClassCode> subsystems =
        engine.program.classes().stream()
            .filter(code -> code.isConcrete() && engine.roles.is(RoleKey.SUBSYSTEM, code.name()))
            .toList();
    List<ClassCode> entries = entryPoints(engine);
    if (entries.isEmpty() && !(subsystems.isEmpty() && engine.systems().all().isEmpty())) {
      throw new AssertionError(
          "There are subsystems or systems, but no entry point to follow them from: no imported"
              + " class has a main method or is a module. Name one with entryPoints(...).");
    }
    Reach live = new Liveness(engine, routine -> false).fromAll(entries);
    Wiring rule = new Wiring(engine, violations, live);
    subsystems.forEach(rule::subsystemIsWired);
    engine.systems().all().forEach(rule::systemIsWired);
    violations.examined(subsystems.size(), "subsystem");
    violations.examined(engine.systems().all().size(), "system");
    new Upkeep(engine, violations, live).check();
  }

  private static List<ClassCode> entryPoints(Engine engine) {
    boolean named = engine.roles.isSet(RoleKey.ENTRY_POINT);
    List<ClassCode> entries = new ArrayList<>();
    for (ClassCode code : engine.program.classes()) {
      if (named
          ? engine.roles.is(RoleKey.ENTRY_POINT, code.name())
          : code.routines().stream().anyMatch(Liveness::isMain)) {
        entries.add(code);
      }
    }
    // Modules with no host in sight are loaded by one elsewhere, and so is a game with no launcher.
    boolean noLauncher = entries.isEmpty();
    boolean noHost =
        noLauncher || (!named && engine.program.constructions(Tenure.RUNTIME).isEmpty());
    for (ClassCode code : engine.program.classes()) {
      boolean module = noHost && engine.roles.is(RoleKey.MODULE, code.name());
      boolean game =
          noLauncher
              && engine.roles.is(RoleKey.CALLBACK, code.name())
              && engine.program.constructions(code.name()).isEmpty();
      if (code.isConcrete() && (module || game)) {
        entries.add(code);
      }
    }
    return entries;
  }

  private void subsystemIsWired(ClassCode code) {
    String type = code.name();
    boolean onlyABase =
        engine.program.concreteSubtypes(type).size() > 1
            && engine.program.constructions(type).isEmpty();
    if (!onlyABase && !engine.roles.is(RoleKey.SYSTEM, type)) {
      Predicate<Use> registers =
          use ->
              !ContextAccess.needsRegistration(engine, type)
                  || ContextAccess.takesCare(engine, use);
      classIsWired("Subsystem " + type, code, registers, "Register it with the runtime");
    }
  }

  private void systemIsWired(SystemInfo system) {
    String fix = "Add it to the manager";
    boolean ownKind = !engine.types.isSubtype(system.type(), Tenure.SYSTEM);
    // With no manager named or found, to be used at all is as much as can be asked.
    boolean unmanaged =
        ownKind
            && engine.types.all().stream()
                .noneMatch(type -> engine.registrations.isManager(type.getName()));
    Predicate<Use> registers =
        use ->
            unmanaged
                || engine.registrations.registersSystem(use)
                || isRunByAnother(use, system)
                || (ownKind && engine.registrations.registersSubsystem(use));
    Site lambda = system.lambda();
    ClassCode code = engine.program.find(system.type());
    if (lambda != null) {
      if (!live.contains(lambda.routine()) || !isRegistered(lambda, system.type(), registers)) {
        report(system.name() + " is a system that is never registered", system.location(), fix);
      }
    } else if (code != null) {
      classIsWired("System " + system.name(), code, registers, fix);
    }
  }

  /** A decorator or a group runs it, and has to be wired in itself. */
  private boolean isRunByAnother(Use use, SystemInfo system) {
    Site call = use.site();
    Routine caller = call.routine();
    return use.isReceiver()
        && call.invokes()
        && !call.isOnThis()
        && engine.updates.isUpdate(call.owner(), call.name(), call.descriptor())
        && (engine.roles.is(RoleKey.SYSTEM, caller.owner())
            || engine.systems().all().stream()
                .anyMatch(other -> !other.equals(system) && other.bodies().contains(caller)));
  }

  private void classIsWired(String what, ClassCode code, Predicate<Use> registers, String fix) {
    String type = code.name();
    List<Site> all = engine.program.constructions(type);
    List<Site> reached = all.stream().filter(site -> live.contains(site.routine())).toList();
    if (reached.isEmpty()) {
      // Reflection and service loading cannot be followed further.
      if (live.instantiates(type)) {
        return;
      }
      if (all.isEmpty()) {
        report(what + " is never constructed", code.location(), fix);
      } else {
        report(
            what
                + " is constructed only by "
                + all.get(0).routine()
                + ", which no entry point reaches,",
            all.get(0).location(),
            fix);
      }
    } else if (reached.stream().noneMatch(site -> isRegistered(site, type, registers))) {
      report(what + " is constructed but never registered", reached.get(0).location(), fix);
    }
  }

  private boolean isRegistered(Site construction, String type, Predicate<Use> registers) {
    String where = construction.routine().owner();
    if (engine.roles.is(RoleKey.SYSTEM, type)
        ? engine.registrations.isManager(where)
        : engine.registrations.isOwner(where)) {
      return true;
    }
    Flow flow = engine.registrations.journey(construction, type);
    return flow.lost()
        || flow.uses().stream()
            .anyMatch(use -> live.contains(use.site().routine()) && registers.test(use));
  }

  private void report(String what, String location, String fix) {
    violations.add(
        what,
        location,
        "It looks done and never runs",
        fix + " in code that an entry point reaches, or delete it");
  }
}
