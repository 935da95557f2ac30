package dev.tenure.archunit.internal.roles;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaGenericArrayType;
import com.tngtech.archunit.core.domain.JavaMethod;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.domain.JavaType;
import com.tngtech.archunit.core.domain.JavaTypeVariable;
import dev.tenure.archunit.internal.program.Types;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.objectweb.asm.Type;

/** Finds the method by which a kind of system is run. */
public final class UpdateMethods {
  private static final List<String> USUAL =
      List.of("update", "tick", "process", "onUpdate", "step", "execute", "run");

  private final Types types;
  private final Roles roles;
  private final Set<String> configured;
  private final Map<String, List<JavaMethod>> cache = new HashMap<>();

  UpdateMethods(Types types, Roles roles, Set<String> configured) {
    this.types = types;
    this.roles = roles;
    this.configured = configured;
  }

  /** Whether this method of this type runs a system. */
  public boolean isUpdate(String type, String name, String descriptor) {
    if (!roles.is(RoleKey.SYSTEM, type)) {
      return false;
    }
    if (types.isSubtype(type, Tenure.SYSTEM)) {
      return name.equals("update") && descriptor.equals(Tenure.UPDATE_DESCRIPTOR);
    }
    return cache.computeIfAbsent(type, this::find).stream()
        .anyMatch(method -> method.getName().equals(name) && fits(method, descriptor));
  }

  /** An override of a generic method has a descriptor of its own; an overload is another method. */
  private static boolean fits(JavaMethod method, String descriptor) {
    Type[] given = Type.getArgumentTypes(descriptor);
    Type[] declared = Type.getArgumentTypes(method.getDescriptor());
    return given.length == declared.length
        && IntStream.range(0, given.length)
            .allMatch(
                i -> given[i].equals(declared[i]) || isVariable(method.getParameterTypes().get(i)));
  }

  private static boolean isVariable(JavaType type) {
    return type instanceof JavaTypeVariable<?> || type instanceof JavaGenericArrayType;
  }

  void requireMatches() {
    for (String name : configured) {
      if (types.all().stream()
          .filter(type -> roles.is(RoleKey.SYSTEM, type.getName()))
          .flatMap(type -> type.getMethods().stream())
          .noneMatch(method -> method.getName().equals(name))) {
        throw new AssertionError(
            "'" + name + "', given as an update method, matches nothing: no system declares it.");
      }
    }
  }

  /** The most general system type that has an answer gives it. */
  private List<JavaMethod> find(String type) {
    return types.hierarchy(type).stream()
        .filter(name -> roles.is(RoleKey.SYSTEM, name))
        .sorted(Comparator.comparingInt(name -> types.hierarchy(name).size()))
        .map(types::find)
        .filter(Objects::nonNull)
        .map(this::declaredBy)
        .filter(methods -> !methods.isEmpty())
        .findFirst()
        .orElse(List.of());
  }

  private List<JavaMethod> declaredBy(JavaClass type) {
    List<JavaMethod> methods =
        type.getMethods().stream()
            .filter(method -> !method.getModifiers().contains(JavaModifier.STATIC))
            .filter(method -> !method.getModifiers().contains(JavaModifier.PRIVATE))
            .toList();
    if (!configured.isEmpty()) {
      return methods.stream().filter(method -> configured.contains(method.getName())).toList();
    }
    List<JavaMethod> open =
        methods.stream()
            .filter(method -> method.getModifiers().contains(JavaModifier.ABSTRACT))
            .toList();
    return Stream.concat(
            USUAL.stream()
                .map(name -> methods.stream().filter(each -> each.getName().equals(name)).toList()),
            Stream.of(open).filter(only -> only.size() == 1))
        .filter(found -> !found.isEmpty())
        .findFirst()
        .orElse(List.of());
  }
}
