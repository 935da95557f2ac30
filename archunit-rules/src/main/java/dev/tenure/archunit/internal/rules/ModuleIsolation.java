package dev.tenure.archunit.internal.rules;

import dev.tenure.archunit.internal.program.ClassCode;
import dev.tenure.archunit.internal.program.Origins;
import dev.tenure.archunit.internal.program.Reach;
import dev.tenure.archunit.internal.program.Routine;
import dev.tenure.archunit.internal.program.Site;
import dev.tenure.archunit.internal.program.Site.Kind;
import dev.tenure.archunit.internal.roles.Engine;
import dev.tenure.archunit.internal.roles.Liveness;
import dev.tenure.archunit.internal.roles.RoleKey;
import dev.tenure.archunit.internal.roles.StaticHolders;
import dev.tenure.archunit.internal.roles.Tenure;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.objectweb.asm.Type;

/** A game module uses the injected context. */
public final class ModuleIsolation {
  private static final int MAX_PATH = 4;

  private final Engine engine;
  private final StaticHolders holders;

  private ModuleIsolation(Engine engine) {
    this.engine = engine;
    this.holders = new StaticHolders(engine);
  }

  public static void check(Engine engine, Violations violations) {
    engine.require(RoleKey.MODULE, RoleKey.SUBSYSTEM, RoleKey.CONTEXT, RoleKey.RUNTIME);
    ModuleIsolation rule = new ModuleIsolation(engine);
    Reach reach = engine.reach(Reach.Foreign.CERTAIN, rule::isHostCode);
    for (ClassCode code : engine.program.classes()) {
      if (engine.roles.isWithin(RoleKey.MODULE, code.name())) {
        reach.assume(code.name());
        // A module may have a launcher of its own for development, which no host runs.
        boolean launcher = code.routines().stream().anyMatch(Liveness::isMain);
        code.routines().stream()
            .filter(each -> !launcher || !each.isStatic() || each.name().equals("<clinit>"))
            .filter(each -> !rule.isHostCode(each))
            .forEach(reach::run);
        engine.callbacks.of(code.name()).forEach(reach::run);
      }
    }
    rule.addInitialisers(reach);
    violations.examined(reach.routines().size(), "module method");
    for (Routine routine : reach.routines()) {
      String chain = reach.chain(routine);
      String who = "Module code " + routine + (chain.contains(" -> ") ? ", by " + chain + "," : "");
      for (Site site : routine.sites()) {
        if (site.constructs() && engine.roles.is(RoleKey.RUNTIME, site.owner())) {
          violations.add(
              who + " builds its own " + site.owner(),
              site.location(),
              "Its subsystems are not the host's",
              "Use the context that the module is given");
        } else if (rule.isSingleton(site)) {
          violations.add(
              who + " uses the singleton " + site.target(),
              site.location(),
              "In the module's class loader that is a second live subsystem",
              "Ask the context that the module is given");
        } else {
          rule.staticHolderOf(site)
              .ifPresent(
                  holder ->
                      violations.add(
                          "%s takes the subsystem %s from the static %s"
                              .formatted(who, site.valueType(), holder.target()),
                          site.location(),
                          "In the module's class loader that is a second live subsystem",
                          "Ask the context that the module is given"));
        }
      }
    }
  }

  /** A helper's static initialiser runs on the module's behalf. */
  private void addInitialisers(Reach reach) {
    for (int before = -1; before < reach.routines().size(); ) {
      before = reach.routines().size();
      List<String> touched = new ArrayList<>();
      for (Routine routine : reach.routines()) {
        touched.add(routine.owner());
        routine.sites(Kind.READ).stream()
            .filter(read -> read.isStatic() && !isSingleton(read))
            .forEach(read -> touched.add(read.owner()));
      }
      for (String type : touched.stream().distinct().toList()) {
        ClassCode code = engine.program.find(type);
        for (Routine routine : code == null ? List.<Routine>of() : code.routines()) {
          if (routine.name().equals("<clinit>") && !isHostCode(routine)) {
            reach.run(routine);
          }
        }
      }
    }
  }

  /** What a subsystem or the context does inside is the host's affair. */
  private boolean isHostCode(Routine routine) {
    String owner = routine.owner();
    return (!engine.roles.isWithin(RoleKey.MODULE, owner)
            && (engine.registrations.isOwner(owner)
                || engine.roles.isWithin(RoleKey.SUBSYSTEM, owner)))
        || isSingletonAccessor(routine);
  }

  /** Any type can be registered, but a plain one may well have shared constants. */
  private boolean isShared(String type, String accessor) {
    return holders.isSubsystem(type) || (holders.isRegistered(type) && isSoNamed(accessor));
  }

  private static boolean isSoNamed(String accessor) {
    return accessor.equals("getInstance") || accessor.equals("instance");
  }

  private boolean isSingleton(Site site) {
    if (!site.isStatic() || engine.registrations.isOwner(site.owner())) {
      return false;
    }
    if (site.kind() == Kind.READ) {
      return holders.isSubsystem(site.valueType()) && isOwnCopy(List.of(site));
    }
    ClassCode code =
        site.invokes() && mayGiveOne(site) ? engine.program.findAnywhere(site.owner()) : null;
    return code != null
        && code.routines().stream()
            .filter(each -> each.name().equals(site.name()))
            .filter(each -> each.descriptor().equals(site.descriptor()))
            .anyMatch(this::isSingletonAccessor);
  }

  /** The static field behind a site such as {@code Services.ALL.physics} or its getter. */
  private Optional<Site> staticHolderOf(Site site) {
    if (site.isStatic() || !isMember(site) || !holders.isSubsystem(site.valueType())) {
      return Optional.empty();
    }
    boolean kept =
        Origins.of(engine.program, List.of(site), null, end -> false).aliases().stream()
            .anyMatch(alias -> alias.kind() == Kind.READ && !alias.isStatic());
    return kept && isOwnCopy(List.of(site)) ? staticRootOf(site, 0) : Optional.empty();
  }

  private boolean isMember(Site site) {
    return (site.kind() == Kind.READ || site.kind() == Kind.CALL)
        && !engine.registrations.isOwner(site.owner());
  }

  private Optional<Site> staticRootOf(Site member, int depth) {
    for (Site receiver : member.operand(0)) {
      // A singleton of a subsystem is reported in its own right.
      if (!isMember(receiver)
          || isSingleton(receiver)
          || holders.isSubsystem(receiver.valueType())) {
        continue;
      }
      Optional<Site> root =
          receiver.isStatic()
              ? staticFieldGivenBy(receiver)
              : depth < MAX_PATH ? staticRootOf(receiver, depth + 1) : Optional.empty();
      if (root.isPresent()) {
        return root;
      }
    }
    return Optional.empty();
  }

  /** The field itself, or the one that an accessor such as {@code Services.get()} returns. */
  private Optional<Site> staticFieldGivenBy(Site value) {
    Predicate<Site> isField = site -> site.kind() == Kind.READ;
    return Origins.of(engine.program, List.of(value), null, isField).ends().stream()
        .filter(end -> isField.test(end) && end.isStatic() && isOwnCopy(List.of(end)))
        .findFirst();
  }

  private boolean mayGiveOne(Site call) {
    return isShared(Type.getReturnType(call.descriptor()).getClassName(), call.name());
  }

  private boolean isSingletonAccessor(Routine routine) {
    if (!routine.isStatic()
        || routine.isSynthetic()
        || !isShared(routine.returnType(), routine.name())
        || routine.parameterTypes().contains(Tenure.CONTEXT)) {
      return false;
    }
    List<Site> results = new ArrayList<>();
    routine.sites(Kind.RETURN).forEach(exit -> results.addAll(exit.operand(0)));
    // A helper that only passes on another's singleton is judged where it calls that one.
    boolean fromStatic =
        routine.sites(Kind.READ).stream()
            .anyMatch(read -> read.isStatic() && mayBeTheResult(read, results));
    boolean builds = isSoNamed(routine.name()) && results.stream().anyMatch(Site::constructs);
    return (fromStatic || builds) && isOwnCopy(results);
  }

  /** Returned as it is, or taken out of a holder, as in {@code INSTANCE.get()}. */
  private static boolean mayBeTheResult(Site read, List<Site> results) {
    return results.stream()
        .anyMatch(
            result ->
                result.equals(read)
                    || (result.kind() == Kind.CALL
                        && result.owner().startsWith("java.")
                        && result.operand(0).contains(read)));
  }

  /** Whether none of the values comes from the context. */
  private boolean isOwnCopy(List<Site> values) {
    Set<Site> ends =
        Origins.of(engine.program, values, null, engine.registrations::isLookup).ends();
    return ends.stream()
        .noneMatch(end -> engine.registrations.isLookup(end) || suppliesALookup(end));
  }

  /** As in {@code PHYSICS.get()}, where the supplier asks the context each time. */
  private boolean suppliesALookup(Site call) {
    if (call.kind() != Kind.CALL
        || call.isStatic()
        || !call.owner().startsWith("java.util.function.")) {
      return false;
    }
    List<Site> results =
        Origins.of(engine.program, call.operand(0), null, site -> false).ends().stream()
            .filter(end -> end.kind() == Kind.LAMBDA)
            .flatMap(lambda -> engine.program.targets(lambda).stream())
            .flatMap(body -> body.sites(Kind.RETURN).stream())
            .flatMap(exit -> exit.operand(0).stream())
            .toList();
    return Origins.of(engine.program, results, null, engine.registrations::isLookup).ends().stream()
        .anyMatch(engine.registrations::isLookup);
  }
}
