package dev.tenure.archunit.internal.program;

import com.tngtech.archunit.core.domain.JavaClass;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The code under test, indexed. All that it lists is in a fixed order, so messages are stable. */
public final class Program {
  private final Types types;
  private final Map<String, ClassCode> classes = new LinkedHashMap<>();
  private final Map<String, ClassCode> outside = new HashMap<>();
  private final Map<String, Set<String>> providers;
  private final Map<String, List<ClassCode>> concreteSubtypes = new HashMap<>();
  private final Map<String, List<Site>> sitesByOwner = new HashMap<>();
  private final Map<String, List<Site>> sitesByName = new HashMap<>();
  private final List<Site> lambdas = new ArrayList<>();
  private final Map<String, List<Routine>> targets = new HashMap<>();
  private final Map<Routine, List<Site>> callers = new HashMap<>();

  /** Reads the classes. Whatever else they mention counts as a library. */
  public Program(Types types, Collection<JavaClass> own) {
    this.types = types;
    try (ClassFiles files = new ClassFiles()) {
      own.stream()
          .sorted(Comparator.comparing(JavaClass::getName))
          .forEach(type -> classes.put(type.getName(), new ClassCode(type, files.read(type))));
      providers = files.providers();
    }
    for (ClassCode code : classes.values()) {
      if (code.isConcrete()) {
        types.hierarchy(code.name()).forEach(name -> index(concreteSubtypes, name, code));
      }
      for (Routine routine : code.routines()) {
        for (Site site : routine.sites()) {
          if (!site.owner().isEmpty()) {
            index(sitesByOwner, site.owner(), site);
          }
          if (!site.descriptor().isEmpty()) {
            index(sitesByName, site.name(), site);
          }
          if (site.kind() == Site.Kind.LAMBDA) {
            lambdas.add(site);
          }
        }
      }
    }
  }

  private static <T> void index(Map<String, List<T>> index, String key, T value) {
    index.computeIfAbsent(key, unused -> new ArrayList<>()).add(value);
  }

  public Types types() {
    return types;
  }

  public Collection<ClassCode> classes() {
    return classes.values();
  }

  public @Nullable ClassCode find(String name) {
    return classes.get(name);
  }

  public boolean contains(String name) {
    return classes.containsKey(name);
  }

  /** As {@link #find}, but also reads a library class that ArchUnit found on the class path. */
  public @Nullable ClassCode findAnywhere(String name) {
    JavaClass type = types.find(name);
    if (contains(name) || type == null || !types.isResolved(name)) {
      return find(name);
    }
    return outside.computeIfAbsent(
        name,
        unused -> {
          try (ClassFiles files = new ClassFiles()) {
            return new ClassCode(type, files.read(type));
          }
        });
  }

  public List<ClassCode> concreteSubtypes(String name) {
    return concreteSubtypes.getOrDefault(name, List.of());
  }

  /** Service providers by service, as {@code META-INF/services} and modules declare them. */
  public Map<String, Set<String>> providers() {
    return providers;
  }

  public List<Site> lambdas() {
    return lambdas;
  }

  /** The sites that name one of the given types. */
  public List<Site> sitesOn(Predicate<String> owner) {
    return sitesByOwner.keySet().stream()
        .filter(owner)
        .sorted()
        .flatMap(name -> sitesOn(name).stream())
        .toList();
  }

  public List<Site> sitesOn(String owner) {
    return sitesByOwner.getOrDefault(owner, List.of());
  }

  /** The sites that name a member of this name, of whatever type. */
  public List<Site> sitesNamed(String member) {
    return sitesByName.getOrDefault(member, List.of());
  }

  public List<Site> constructions(String type) {
    return sitesOn(type).stream().filter(Site::constructs).toList();
  }

  /** The routines that an object of this class has, its own and inherited ones. */
  public List<Routine> virtualRoutines(String type) {
    Set<Routine> found = new LinkedHashSet<>();
    for (String name : types.hierarchy(type)) {
      ClassCode code = classes.get(name);
      for (Routine routine : code == null ? List.<Routine>of() : code.routines()) {
        if (routine.isVirtual() && routine.equals(resolve(type, routine.signature()))) {
          found.add(routine);
        }
      }
    }
    return List.copyOf(found);
  }

  /** The body that a call runs on a receiver of exactly this type, if the program has it. */
  public @Nullable Routine resolve(String type, Site call) {
    return resolve(type, call.signature());
  }

  @Nullable Routine resolve(String type, String signature) {
    Routine best = null;
    for (String name : types.hierarchy(type)) {
      ClassCode code = classes.get(name);
      Routine routine = code == null ? null : code.routine(signature);
      if (code != null && routine != null && !routine.isAbstract()) {
        if (!code.type().isInterface()) {
          return routine;
        }
        if (best == null || types.isSubtype(name, best.owner())) {
          best = routine;
        }
      }
      if (signature.startsWith("<")) {
        break;
      }
    }
    return best;
  }

  /** Every body in the program that a call may run, lambdas aside. */
  public List<Routine> targets(Site call) {
    return targets.computeIfAbsent(
        call.owner() + (call.isVirtual() ? "*" : ".") + call.signature(),
        unused -> {
          Set<Routine> found = new LinkedHashSet<>();
          Routine declared = resolve(call.owner(), call);
          if (declared != null) {
            found.add(declared);
          }
          if (call.isVirtual() && (declared == null || declared.isVirtual())) {
            for (ClassCode subtype : concreteSubtypes(call.owner())) {
              Routine override = resolve(subtype.name(), call);
              if (override != null) {
                found.add(override);
              }
            }
          }
          return List.copyOf(found);
        });
  }

  /** The calls, lambdas and method references that may run a routine. */
  public List<Site> callers(Routine routine) {
    return callers.computeIfAbsent(
        routine,
        unused ->
            sitesNamed(routine.name()).stream()
                .filter(site -> site.descriptor().equals(routine.descriptor()))
                .filter(site -> targets(site).contains(routine))
                .toList());
  }

  /** The class that declares the field which a site reads or writes. */
  public String fieldOwner(Site access) {
    for (String name : types.hierarchy(access.owner())) {
      ClassCode code = classes.get(name);
      JavaClass type = types.find(name);
      if (code != null
          ? code.declaresField(access.name())
          : type != null && type.tryGetField(access.name()).isPresent()) {
        return name;
      }
    }
    return access.owner();
  }

  /** All reads, or all writes, of a field. */
  public List<Site> accesses(String owner, String field, Site.Kind kind) {
    return sitesNamed(field).stream()
        .filter(site -> site.kind() == kind && types.isSubtype(site.owner(), owner))
        .filter(site -> fieldOwner(site).equals(owner))
        .toList();
  }
}
