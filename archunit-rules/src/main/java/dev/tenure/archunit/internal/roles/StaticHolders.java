package dev.tenure.archunit.internal.roles;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaField;
import com.tngtech.archunit.core.domain.JavaGenericArrayType;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.domain.JavaParameterizedType;
import com.tngtech.archunit.core.domain.JavaType;
import com.tngtech.archunit.core.domain.JavaTypeVariable;
import com.tngtech.archunit.core.domain.JavaWildcardType;
import dev.tenure.archunit.internal.program.ClassCode;
import dev.tenure.archunit.internal.program.Origins;
import dev.tenure.archunit.internal.program.Site;
import dev.tenure.archunit.internal.program.Site.Kind;
import dev.tenure.archunit.internal.program.Types;
import dev.tenure.archunit.internal.program.Use;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Tells what a static field holds, by its declared type or by what is assigned to it. */
public final class StaticHolders {
  private static final Set<String> STORES = Set.of("add", "put", "putIfAbsent", "set");

  private final Engine engine;
  private final Set<String> keys = new HashSet<>();
  private final Set<Site> registered = new HashSet<>();

  public StaticHolders(Engine engine) {
    this.engine = engine;
    for (Site call : engine.program.sitesOn(engine.registrations::isOwner)) {
      if (engine.registrations.registersSubsystems(call)) {
        keys.addAll(engine.registrations.keys(call));
        if (call.owner().equals(Tenure.RUNTIME)) {
          registered.addAll(Origins.of(engine.program, call.operand(2), null, s -> false).ends());
        }
      }
    }
  }

  /** The subsystem, context, runtime or device that a static field keeps alive. */
  public Optional<String> heldBy(JavaField field) {
    return within(field.getType(), type -> isOwned(type.getName()))
        .or(() -> assignedTo(field))
        .or(() -> putIn(field))
        .or(() -> inFieldsOf(Types.elementOf(field.getRawType())));
  }

  /** A subsystem's class, or the interface that one is registered under. */
  public boolean isSubsystem(String type) {
    return engine.roles.is(RoleKey.SUBSYSTEM, type)
        || (keys.contains(type)
            && !type.startsWith("java.")
            && engine.program.concreteSubtypes(type).stream()
                .anyMatch(code -> engine.roles.is(RoleKey.SUBSYSTEM, code.name())));
  }

  /** Whether an object with state is registered under this type, a subsystem or not. */
  public boolean isRegistered(String type) {
    JavaClass known = engine.types.find(type);
    return keys.contains(type)
        && !type.startsWith("java.")
        && (known == null || !(known.isRecord() || known.isEnum()));
  }

  /** Whether no static field may hold one. */
  public boolean isOwned(String type) {
    return isSubsystem(type)
        || engine.roles.is(RoleKey.DEVICE, type)
        || engine.roles.is(RoleKey.CONTEXT, type)
        || engine.roles.is(RoleKey.RUNTIME, type);
  }

  private Optional<String> within(JavaType type, Predicate<JavaClass> wanted) {
    return within(type, wanted, new HashSet<>());
  }

  private Optional<String> within(JavaType type, Predicate<JavaClass> wanted, Set<String> visited) {
    JavaClass raw = Types.elementOf(type.toErasure());
    if (wanted.test(raw)) {
      return Optional.of(raw.getName());
    }
    List<JavaType> parts = List.of();
    if (type instanceof JavaParameterizedType generic && keepsItsArguments(raw, new HashSet<>())) {
      parts = generic.getActualTypeArguments();
    } else if (type instanceof JavaGenericArrayType array) {
      parts = List.of(array.getComponentType());
    } else if (type instanceof JavaWildcardType wildcard) {
      parts = wildcard.getUpperBounds();
    }
    Stream<JavaType> inherited =
        visited.add(raw.getName()) ? containersExtendedBy(raw) : Stream.empty();
    return Stream.concat(parts.stream(), inherited)
        .flatMap(part -> within(part, wanted, visited).stream())
        .findFirst();
  }

  /** As in {@code class Services extends ArrayList<Subsystem>}. */
  private Stream<JavaType> containersExtendedBy(JavaClass type) {
    Stream<JavaType> parents =
        type.isInterface()
            ? type.getInterfaces().stream()
                .filter(parent -> isCollection(parent.toErasure().getName()))
            : type.getSuperclass().stream();
    return type.isEnum() ? Stream.empty() : parents;
  }

  private boolean isCollection(String type) {
    return engine.types.isSubtype(type, "java.lang.Iterable")
        || engine.types.isSubtype(type, "java.util.Map");
  }

  /** A {@code Class<Physics>}, a {@code Supplier<Physics>} and a typed key only mention one. */
  private boolean keepsItsArguments(JavaClass generic, Set<String> visited) {
    String name = generic.getName();
    if (isCollection(name)) {
      return true;
    }
    if (name.startsWith("java.")) {
      return !name.equals("java.lang.Class")
          && !name.startsWith("java.lang.reflect.")
          && !name.endsWith("FieldUpdater")
          && !generic.isAnnotatedWith("java.lang.FunctionalInterface");
    }
    return visited.add(name)
        && instanceFields(generic).anyMatch(field -> storesVariable(field.getType(), visited));
  }

  private boolean storesVariable(JavaType type, Set<String> visited) {
    if (type instanceof JavaParameterizedType generic) {
      return generic.getActualTypeArguments().stream()
              .anyMatch(each -> storesVariable(each, visited))
          && keepsItsArguments(type.toErasure(), new HashSet<>(visited));
    }
    return type instanceof JavaGenericArrayType array
        ? storesVariable(array.getComponentType(), visited)
        : type instanceof JavaTypeVariable<?>;
  }

  /** A field of a wider type, such as {@code Object}, is judged by its values. */
  private Optional<String> assignedTo(JavaField field) {
    String declared = field.getRawType().getName();
    boolean wider =
        declared.equals("java.lang.Object")
            || declared.equals("java.lang.AutoCloseable")
            || isRegistered(declared)
            || isCollection(declared)
            || engine.program.concreteSubtypes(declared).stream()
                .map(ClassCode::name)
                .anyMatch(this::isOwned);
    if (!wider) {
      return Optional.empty();
    }
    for (Site write :
        engine.program.accesses(field.getOwner().getName(), field.getName(), Kind.WRITE)) {
      Predicate<Site> telling = site -> isOwned(site.valueType()) || !keysLookedUp(site).isEmpty();
      for (Site end : Origins.of(engine.program, write.operand(0), null, telling).ends()) {
        if (isOwned(end.valueType()) || (end.kind() == Kind.NEW && registered.contains(end))) {
          return Optional.of(end.valueType());
        }
        JavaClass made = end.kind() == Kind.NEW ? engine.types.find(end.owner()) : null;
        Optional<String> element =
            made == null ? Optional.empty() : within(made, type -> isOwned(type.getName()));
        if (element.isPresent()) {
          return element;
        }
        if (!keysLookedUp(end).isEmpty()) {
          return Optional.of(keysLookedUp(end).get(0));
        }
      }
    }
    return Optional.empty();
  }

  /** So is a container of objects, such as a service locator's table. */
  private Optional<String> putIn(JavaField field) {
    if (!isContainerOfObjects(field.getType())) {
      return Optional.empty();
    }
    Predicate<Site> telling = site -> isOwned(site.valueType()) || !keysLookedUp(site).isEmpty();
    return engine.program.accesses(field.getOwner().getName(), field.getName(), Kind.READ).stream()
        .flatMap(read -> read.uses().stream())
        .filter(Use::isReceiver)
        .map(Use::site)
        .filter(call -> call.kind() == Kind.CALL && STORES.contains(call.name()))
        .map(call -> call.operand(call.operandCount() - 1))
        .flatMap(value -> Origins.of(engine.program, value, null, telling).ends().stream())
        .flatMap(end -> Stream.concat(Stream.of(end.valueType()), keysLookedUp(end).stream()))
        .filter(this::isOwned)
        .findFirst();
  }

  private static boolean isContainerOfObjects(JavaType type) {
    return type instanceof JavaParameterizedType generic
        && type.toErasure().getName().startsWith("java.util.")
        && generic.getActualTypeArguments().stream()
            .anyMatch(each -> each.getName().equals("java.lang.Object"));
  }

  private List<String> keysLookedUp(Site site) {
    return engine.registrations.isLookup(site) ? engine.registrations.keys(site) : List.of();
  }

  /** One level only: further in, a static object mostly just points at a subsystem's data. */
  private Optional<String> inFieldsOf(JavaClass holder) {
    if (!engine.program.contains(holder.getName())
        || engine.registrations.isOwner(holder.getName())) {
      return Optional.empty();
    }
    return instanceFields(holder)
        .flatMap(
            inner ->
                within(inner.getType(), type -> isSubsystem(type.getName()))
                    .map(found -> found + ", through its field '" + inner.getName() + "',")
                    .stream())
        .findFirst();
  }

  private static Stream<JavaField> instanceFields(JavaClass type) {
    return type.getAllFields().stream()
        .filter(field -> !field.getModifiers().contains(JavaModifier.STATIC))
        .sorted(Comparator.comparing(JavaField::getFullName));
  }
}
