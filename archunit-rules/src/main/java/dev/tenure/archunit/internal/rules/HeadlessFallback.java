package dev.tenure.archunit.internal.rules;

import dev.tenure.archunit.internal.program.ClassCode;
import dev.tenure.archunit.internal.program.Reach;
import dev.tenure.archunit.internal.program.Routine;
import dev.tenure.archunit.internal.program.Site;
import dev.tenure.archunit.internal.roles.Engine;
import dev.tenure.archunit.internal.roles.Liveness;
import dev.tenure.archunit.internal.roles.Mentions;
import dev.tenure.archunit.internal.roles.Rhi;
import dev.tenure.archunit.internal.roles.RoleKey;
import dev.tenure.archunit.internal.roles.Tenure;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The factory can make a device that needs no GPU. */
public final class HeadlessFallback {
  private HeadlessFallback() {}

  public static void check(Engine engine, Violations violations) {
    Rhi rhi = Rhi.required(engine);
    List<ClassCode> factories = engine.program.classes().stream().filter(rhi::isFactory).toList();
    List<ClassCode> devices =
        engine.program.classes().stream()
            .filter(code -> rhi.isConcreteDevice(code.name()))
            .toList();
    if (factories.isEmpty() || devices.isEmpty()) {
      return;
    }
    violations.examined(factories.size(), "factory class");
    violations.examined(devices.size(), "device");
    List<Routine> roots = new ArrayList<>();
    for (ClassCode factory : factories) {
      factory.routines().stream()
          .filter(routine -> !routine.isPrivate() && !isAProvider(engine, factory, factories))
          .forEach(roots::add);
    }
    Liveness liveness = new Liveness(engine, routine -> false);
    Reach reach = liveness.fromRoutines(enumInitialisers(engine, liveness.fromRoutines(roots)));
    boolean fallsBackOnTenure =
        engine
            .program
            .sitesOn(type -> type.equals(Tenure.DEVICE_FACTORY) || type.equals(Tenure.NULL_DEVICE))
            .stream()
            .anyMatch(site -> site.invokes() && reach.contains(site.routine()));
    Mentions gpu = new Mentions(engine, rhi::isGpuApi);
    if (reach.routines().stream()
        .flatMap(routine -> routine.sites().stream())
        .anyMatch(site -> makesAStub(engine, site, gpu))) {
      return;
    }
    List<String> reasons = new ArrayList<>();
    for (ClassCode device : devices) {
      Optional<Site> touch = firstTouch(engine, device, gpu);
      if (touch.isEmpty() && reach.instantiates(device.name())) {
        return;
      }
      reasons.add(
          device.name()
              + touch.map(site -> " " + Mentions.describe(site)).orElse(" is out of its reach"));
    }
    if (!fallsBackOnTenure) {
      ClassCode factory =
          factories.stream()
              .filter(code -> !isAProvider(engine, code, factories))
              .findFirst()
              .orElse(factories.get(0));
      violations.add(
          "%s can make no device that works without a GPU (%s)"
              .formatted(factory.name(), String.join("; ", reasons)),
          factory.location(),
          "A dedicated server or a CI machine crashes at start-up",
          "Let it fall back on a device that touches no GPU API");
    }
  }

  /** The factory may be handed an enum constant that knows how to make its device. */
  private static List<Routine> enumInitialisers(Engine engine, Reach reach) {
    return reach.routines().stream()
        .flatMap(routine -> routine.sites().stream())
        .map(Site::owner)
        .distinct()
        .filter(type -> engine.types.isSubtype(type, "java.lang.Enum"))
        .flatMap(type -> Stream.ofNullable(engine.program.find(type)))
        .flatMap(code -> code.routines().stream())
        .filter(routine -> routine.name().equals("<clinit>"))
        .toList();
  }

  /** A device with no class of its own: a proxy, or a lambda that touches no GPU API. */
  private static boolean makesAStub(Engine engine, Site site, Mentions gpu) {
    if (site.kind() == Site.Kind.LAMBDA && engine.roles.is(RoleKey.DEVICE, site.lambdaType())) {
      Reach body = engine.reach(Reach.Foreign.NONE, routine -> false);
      engine.program.targets(site).forEach(body::run);
      return !gpu.isUsedAt(site) && firstTouch(body, gpu).isEmpty();
    }
    return site.name().equals("newProxyInstance")
        && site.routine().sites(Site.Kind.CLASS_LITERAL).stream()
            .anyMatch(literal -> engine.roles.is(RoleKey.DEVICE, literal.owner()));
  }

  /** A backend's provider also returns a device, but counts only if the factory gets to it. */
  private static boolean isAProvider(Engine engine, ClassCode code, List<ClassCode> factories) {
    return factories.size() > 1
        && !engine.roles.isSet(RoleKey.DEVICE_FACTORY)
        && code.type().getRawInterfaces().stream()
            .anyMatch(type -> engine.program.contains(type.getName()))
        && factories.stream().anyMatch(other -> other.type().getRawInterfaces().isEmpty());
  }

  private static Optional<Site> firstTouch(Engine engine, ClassCode device, Mentions gpu) {
    Reach reach =
        engine.reach(Reach.Foreign.NONE, routine -> isAnotherDevice(engine, routine, device));
    reach.construct(device, null);
    engine.program.virtualRoutines(device.name()).forEach(reach::run);
    return firstTouch(reach, gpu);
  }

  private static Optional<Site> firstTouch(Reach reach, Mentions gpu) {
    return reach.routines().stream()
        .flatMap(routine -> routine.sites().stream())
        .filter(gpu::isUsedAt)
        .findFirst();
  }

  /** A static {@code create()} on the interface, or a call back into the factory. */
  private static boolean isAnotherDevice(Engine engine, Routine routine, ClassCode device) {
    return routine.isStatic()
        && engine.roles.is(RoleKey.DEVICE, routine.returnType())
        && !routine.owner().equals(device.name());
  }
}
