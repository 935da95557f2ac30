package dev.tenure.archunit.internal.roles;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaMember;
import dev.tenure.archunit.internal.program.ClassCode;
import dev.tenure.archunit.internal.program.Origins;
import dev.tenure.archunit.internal.program.Reach;
import dev.tenure.archunit.internal.program.Routine;
import dev.tenure.archunit.internal.program.Site;
import dev.tenure.archunit.internal.program.Site.Kind;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Grows a reach by what shows no {@code new}: launchers, service providers and reflection. */
public final class Liveness {
  private final Engine engine;
  private final Reach reach;
  private final Set<Routine> scanned = new HashSet<>();
  private final Set<String> constructed = new HashSet<>();

  /** The classes that reached code names by a literal or a string, and the first to do so. */
  private final Map<String, Routine> named = new LinkedHashMap<>();

  private final Set<String> handedToLibrary = new HashSet<>();
  private final Map<String, Routine> castAfterReflection = new LinkedHashMap<>();
  private boolean reflects;
  private boolean loadsByName;
  private boolean loadsServices;

  public Liveness(Engine engine, Predicate<Routine> barrier) {
    this.engine = engine;
    this.reach = engine.reach(Reach.Foreign.NONE, barrier);
  }

  public static boolean isMain(Routine routine) {
    return routine.name().equals("main")
        && !routine.isPrivate()
        && (routine.descriptor().equals("([Ljava/lang/String;)V")
            || routine.descriptor().equals("()V"));
  }

  /** An injector constructs such a class for whoever asks. */
  static boolean isInjected(ClassCode code) {
    return code.type().getMembers().stream().anyMatch(Liveness::hasInject);
  }

  private static boolean hasInject(JavaMember member) {
    return member.getAnnotations().stream()
        .anyMatch(annotation -> annotation.getRawType().getSimpleName().equals("Inject"));
  }

  private boolean isLaunched(ClassCode entry) {
    return engine.program.constructions(entry.name()).isEmpty()
        && !engine.callbacks.of(entry.name()).isEmpty();
  }

  /** Starts from the entry points of a whole program, which may ask for any injected class. */
  public Reach fromAll(Collection<ClassCode> entries) {
    engine.program.classes().stream()
        .filter(Liveness::isInjected)
        .forEach(code -> reach.construct(code, null));
    return from(entries);
  }

  /** Starts from each class's {@code main}, or from all that it offers if it has none. */
  public Reach from(Collection<ClassCode> entries) {
    for (ClassCode entry : entries) {
      List<Routine> mains = entry.routines().stream().filter(Liveness::isMain).toList();
      mains.forEach(reach::run);
      // A launcher constructs the class for an instance main, and so does JavaFX for its own.
      if (mains.isEmpty() || !mains.stream().allMatch(Routine::isStatic) || isLaunched(entry)) {
        reach.construct(entry, null);
      }
      if (mains.isEmpty()) {
        entry.routines().stream().filter(each -> !each.isPrivate()).forEach(reach::run);
      }
    }
    return complete();
  }

  /** Starts from the given routines. */
  public Reach fromRoutines(Collection<Routine> roots) {
    roots.forEach(reach::run);
    return complete();
  }

  private Reach complete() {
    while (scanned.size() < reach.routines().size()) {
      List.copyOf(reach.routines()).stream().filter(scanned::add).forEach(this::scan);
      named.forEach(
          (type, by) -> {
            if (reflects || handedToLibrary.contains(type)) {
              construct(type, by);
            }
            if (loadsServices || type.equals(Tenure.MODULE) || type.equals(Tenure.BACKEND)) {
              providersOf(type).forEach(provider -> construct(provider, by));
            }
          });
      if (loadsByName) {
        castAfterReflection.forEach(this::constructSubtypes);
      }
    }
    return reach;
  }

  private void scan(Routine routine) {
    if (routine.isConstructor()) {
      constructInjected(routine);
    }
    for (Site site : routine.sites()) {
      if (site.kind() == Kind.CLASS_LITERAL && !isOnlyAKey(site)) {
        named.putIfAbsent(site.owner(), routine);
        if (engine.program.contains(site.owner())
            && site.uses().stream().anyMatch(use -> mayInject(use.site()))) {
          handedToLibrary.add(site.owner());
        }
      } else if (site.kind() == Kind.STRING && engine.program.contains(site.name())) {
        named.putIfAbsent(site.name(), routine);
      } else if (site.invokes()) {
        scanReflection(site);
        loadsServices |= site.owner().equals("java.util.ServiceLoader");
        if (site.owner().equals(Tenure.RUNTIME) && site.name().equals("loadModules")) {
          named.putIfAbsent(Tenure.MODULE, routine);
        } else if (site.owner().equals(Tenure.DEVICE_FACTORY)) {
          named.putIfAbsent(Tenure.BACKEND, routine);
        }
      }
    }
  }

  /** An injector also makes what a new object asks for. */
  private void constructInjected(Routine constructor) {
    ClassCode code = engine.program.find(constructor.owner());
    if (code != null) {
      code.type().getMembers().stream()
          .filter(Liveness::hasInject)
          .flatMap(member -> member.getAllInvolvedRawTypes().stream())
          .map(JavaClass::getName)
          .filter(type -> engine.program.constructions(type).isEmpty())
          .sorted()
          .forEach(type -> construct(type, constructor));
    }
  }

  /** Tenure constructs nothing from the class that it is asked for. */
  private static boolean isOnlyAKey(Site literal) {
    return !literal.uses().isEmpty()
        && literal.uses().stream().allMatch(use -> Tenure.owns(use.site().owner()));
  }

  private void scanReflection(Site call) {
    if (call.name().equals("getPermittedSubclasses") && call.kind() == Kind.CALL) {
      Origins.of(engine.program, call.operand(0), null, site -> false).ends().stream()
          .filter(end -> end.kind() == Kind.CLASS_LITERAL)
          .flatMap(base -> engine.program.concreteSubtypes(base.owner()).stream())
          .forEach(code -> named.putIfAbsent(code.name(), call.routine()));
    } else if (call.name().equals("findConstructor")
        || (call.name().equals("newInstance") && !call.owner().endsWith(".Array"))) {
      reflects = true;
      call.routine().sites().stream()
          .filter(site -> site.kind() == Kind.TYPE_TEST || site.kind() == Kind.CLASS_LITERAL)
          .filter(site -> !site.owner().equals("java.lang.Object"))
          .forEach(site -> castAfterReflection.putIfAbsent(site.owner(), call.routine()));
    } else if (call.name().equals("forName") || call.name().equals("loadClass")) {
      int position = call.parameterTypes().indexOf("java.lang.String");
      loadsByName |=
          position >= 0
              && !call.owner().startsWith("java.nio.")
              && Origins.of(engine.program, call.operand(position), null, site -> false)
                  .ends()
                  .stream()
                  .anyMatch(end -> end.kind() != Kind.STRING);
    }
  }

  /** The name comes from a file, so it may be that of any class which fits. */
  private void constructSubtypes(String type, Routine by) {
    engine.program.concreteSubtypes(type).forEach(code -> construct(code.name(), by));
  }

  /** A library that is given a class, as an injector is, may construct it. */
  private boolean mayInject(Site call) {
    return call.kind() == Kind.CALL
        && !engine.program.contains(call.owner())
        && !call.owner().startsWith("java.")
        && !Tenure.owns(call.owner())
        && !call.name().startsWith("getLog");
  }

  /** With no declaration in sight, the resources were not imported, and any class may be one. */
  private Collection<String> providersOf(String service) {
    Set<String> declared = engine.program.providers().get(service);
    if (declared != null) {
      return declared;
    }
    boolean loaded =
        service.equals(Tenure.MODULE) || service.equals(Tenure.BACKEND) || isLoaded(service);
    return loaded
        ? engine.program.concreteSubtypes(service).stream().map(ClassCode::name).toList()
        : List.of();
  }

  private boolean isLoaded(String service) {
    return engine.program.sitesOn("java.util.ServiceLoader").stream()
        .anyMatch(call -> engine.registrations.keys(call).contains(service));
  }

  private void construct(String type, Routine by) {
    ClassCode code = engine.program.find(type);
    if (code != null && code.isConcrete() && constructed.add(type)) {
      reach.construct(code, by);
    }
  }
}
