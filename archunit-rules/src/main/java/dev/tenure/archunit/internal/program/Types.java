package dev.tenure.archunit.internal.program;

import com.tngtech.archunit.core.domain.AccessTarget.CodeUnitAccessTarget;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaCodeUnit;
import com.tngtech.archunit.core.domain.JavaMethod;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Every type that the imported classes mention, by binary name. One that ArchUnit could not find on
 * the class path has a name and nothing else.
 */
public final class Types {
  private final Map<String, JavaClass> known = new HashMap<>();
  private final Map<String, Set<String>> hierarchies = new HashMap<>();

  /** Indexes the classes and what they mention. */
  public Types(Collection<JavaClass> imported) {
    imported.forEach(this::add);
    for (JavaClass type : imported) {
      type.getFields().forEach(field -> field.getAllInvolvedRawTypes().forEach(this::add));
      type.getAnnotations().forEach(annotation -> add(annotation.getRawType()));
      for (JavaCodeUnit unit : type.getCodeUnits()) {
        add(unit.getRawReturnType());
        unit.getRawParameterTypes().forEach(this::add);
        unit.getMethodCallsFromSelf().forEach(call -> add(call.getTarget()));
        unit.getConstructorCallsFromSelf().forEach(call -> add(call.getTarget()));
        unit.getMethodReferencesFromSelf().forEach(access -> add(access.getTargetOwner()));
        unit.getConstructorReferencesFromSelf().forEach(access -> add(access.getTargetOwner()));
        unit.getFieldAccesses().forEach(access -> add(access.getTargetOwner()));
        unit.getReferencedClassObjects().forEach(literal -> add(literal.getValue()));
        unit.getInstanceofChecks().forEach(check -> add(check.getRawType()));
      }
    }
  }

  private void add(CodeUnitAccessTarget callee) {
    add(callee.getOwner());
    add(callee.getRawReturnType());
    callee.getRawParameterTypes().forEach(this::add);
  }

  private void add(JavaClass mentioned) {
    JavaClass type = elementOf(mentioned);
    if (!type.isPrimitive() && known.putIfAbsent(type.getName(), type) == null) {
      type.getRawSuperclass().ifPresent(this::add);
      type.getRawInterfaces().forEach(this::add);
      type.getEnclosingClass().ifPresent(this::add);
    }
  }

  public @Nullable JavaClass find(String name) {
    return known.get(name);
  }

  public Collection<JavaClass> all() {
    return known.values();
  }

  /** The type itself, its superclasses from the nearest, then its interfaces. */
  public Set<String> hierarchy(String name) {
    return hierarchies.computeIfAbsent(
        name,
        unused -> {
          Set<String> names = new LinkedHashSet<>(Set.of(name));
          JavaClass type = known.get(name);
          if (type != null) {
            type.getAllRawSuperclasses().forEach(parent -> names.add(parent.getName()));
            type.getAllRawInterfaces().stream()
                .map(JavaClass::getName)
                .sorted()
                .forEach(names::add);
          }
          return names;
        });
  }

  public boolean isSubtype(String name, String supertype) {
    return hierarchy(name).contains(supertype);
  }

  /** The method as this very type declares it. */
  public @Nullable JavaMethod declared(String typeName, String name, String descriptor) {
    JavaClass type = known.get(typeName);
    if (type != null) {
      for (JavaMethod method : type.getMethods()) {
        if (method.getName().equals(name) && method.getDescriptor().equals(descriptor)) {
          return method;
        }
      }
    }
    return null;
  }

  /** Whether more than the name is known. */
  public boolean isResolved(String name) {
    JavaClass type = known.get(name);
    return type != null && type.getSource().isPresent();
  }

  /** An array's innermost known component. ArchUnit's own method throws for an unresolved one. */
  public static JavaClass elementOf(JavaClass type) {
    return type.tryGetComponentType().map(Types::elementOf).orElse(type);
  }

  /** The name without its package; a nested class keeps its outer one. */
  public static String shortName(String name) {
    return name.substring(name.lastIndexOf('.') + 1);
  }
}
