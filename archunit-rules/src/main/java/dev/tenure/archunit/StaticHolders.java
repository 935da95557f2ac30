package dev.tenure.archunit;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaField;
import com.tngtech.archunit.core.domain.JavaGenericArrayType;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.domain.JavaParameterizedType;
import com.tngtech.archunit.core.domain.JavaType;
import com.tngtech.archunit.core.domain.JavaTypeVariable;
import com.tngtech.archunit.core.domain.JavaWildcardType;
import dev.tenure.archunit.internal.ClassCode;
import dev.tenure.archunit.internal.Origins;
import dev.tenure.archunit.internal.Site;
import dev.tenure.archunit.internal.Site.Kind;
import dev.tenure.archunit.internal.Types;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Tells what a static field holds, by its declared type or by what is assigned to it. */
final class StaticHolders {
  private final Engine engine;
  private final Set<String> keys = new HashSet<>();
  private final Set<Site> registered = new HashSet<>();

  StaticHolders(Engine engine) {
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
  Optional<String> heldBy(JavaField field) {
    return within(field.getType(), type -> isOwned(type.getName()))
        .or(() -> assignedTo(field))
        .or(() -> inFieldsOf(Types.elementOf(field.getRawType())));
  }

  /** A subsystem's class, or the interface that one is registered under. */
  boolean isSubsystem(String type) {
    return engine.roles.is(Role.SUBSYSTEM, type)
        || (keys.contains(type)
            && !type.startsWith("java.")
            && engine.program.concreteSubtypes(type).stream()
                .anyMatch(code -> engine.roles.is(Role.SUBSYSTEM, code.name())));
  }

  /** Whether an object with state is registered under this type, a subsystem or not. */
  boolean isRegistered(String type) {
    JavaClass known = engine.types.find(type);
    return keys.contains(type)
        && !type.startsWith("java.")
        && (known == null || !(known.isRecord() || known.isEnum()));
  }

  private boolean isOwned(String type) {
    return isSubsystem(type)
        || engine.roles.is(Role.DEVICE, type)
        || engine.roles.is(Role.CONTEXT, type)
        || engine.roles.is(Role.RUNTIME, type);
  }

  private Optional<String> within(JavaType type, Predicate<JavaClass> wanted) {
    JavaClass raw = Types.elementOf(type.toErasure());
    if (wanted.test(raw)) {
      return Optional.of(raw.getName());
    }
    List<JavaType> parts = List.of();
    if (type instanceof JavaParameterizedType generic && keepsItsArguments(raw)) {
      parts = generic.getActualTypeArguments();
    } else if (type instanceof JavaGenericArrayType array) {
      parts = List.of(array.getComponentType());
    } else if (type instanceof JavaWildcardType wildcard) {
      parts = wildcard.getUpperBounds();
    }
    return parts.stream().flatMap(part -> within(part, wanted).stream()).findFirst();
  }

  /** A {@code Class<Physics>}, a {@code Supplier<Physics>} and a typed key only mention one. */
  private boolean keepsItsArguments(JavaClass generic) {
    String name = generic.getName();
    if (engine.types.isSubtype(name, "java.lang.Iterable")
        || engine.types.isSubtype(name, "java.util.Map")) {
      return true;
    }
    if (name.startsWith("java.")) {
      return !name.equals("java.lang.Class")
          && !name.startsWith("java.lang.reflect.")
          && !name.endsWith("FieldUpdater")
          && !generic.isAnnotatedWith("java.lang.FunctionalInterface");
    }
    return instanceFields(generic).anyMatch(field -> storesVariable(field.getType()));
  }

  private static boolean storesVariable(JavaType type) {
    if (type instanceof JavaParameterizedType generic) {
      String name = type.toErasure().getName();
      return !name.equals("java.lang.Class")
          && !name.startsWith("java.util.function.")
          && generic.getActualTypeArguments().stream().anyMatch(StaticHolders::storesVariable);
    }
    return type instanceof JavaTypeVariable<?> || type instanceof JavaGenericArrayType;
  }

  /** A field of a wider type, such as {@code Object}, is judged by its values. */
  private Optional<String> assignedTo(JavaField field) {
    String declared = field.getRawType().getName();
    boolean wider =
        declared.equals("java.lang.Object")
            || declared.equals("java.lang.AutoCloseable")
            || isRegistered(declared)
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
        if (!keysLookedUp(end).isEmpty()) {
          return Optional.of(keysLookedUp(end).get(0));
        }
      }
    }
    return Optional.empty();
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
