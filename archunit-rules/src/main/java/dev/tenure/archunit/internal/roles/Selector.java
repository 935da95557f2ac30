package dev.tenure.archunit.internal.roles;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.PackageMatcher;
import java.util.EnumSet;
import java.util.Set;
import java.util.function.Predicate;

/**
 * One way of picking the classes of a role.
 *
 * @param explicit whether the user wrote it, in which case it must match something
 */
public record Selector(
    RoleKey role, String description, Predicate<JavaClass> test, boolean explicit) {
  /** Extending an API is a use of it, and extending a launcher does not launch. */
  private static final Set<RoleKey> NOT_INHERITED =
      EnumSet.of(
          RoleKey.ENTRY_POINT,
          RoleKey.GPU_API,
          RoleKey.CLIENT_API,
          RoleKey.PLATFORM_API,
          RoleKey.PHASE);

  /** A package of subsystems also holds their nested helpers, which are none. */
  private static final Set<RoleKey> TOP_LEVEL_ONLY =
      EnumSet.of(RoleKey.SUBSYSTEM, RoleKey.SYSTEM, RoleKey.DEVICE);

  /** By the name of a type or an annotation, or by a package pattern. */
  public static Selector named(RoleKey role, String name, boolean explicit) {
    if (name.isBlank()) {
      throw new IllegalArgumentException("A blank name was given for " + role);
    }
    PackageMatcher packages = PackageMatcher.of(name);
    String dotted = name.replace('$', '.');
    Predicate<JavaClass> direct =
        type ->
            hasName(type, dotted)
                || (explicit
                    && type.getAnnotations().stream()
                        .anyMatch(annotation -> hasName(annotation.getRawType(), dotted)));
    boolean pattern = explicit || name.contains("..");
    return new Selector(
        role,
        name,
        type ->
            direct.test(type)
                || (inherits(role)
                    && (type.getAllRawSuperclasses().stream().anyMatch(direct)
                        || type.getAllRawInterfaces().stream().anyMatch(direct)))
                || (pattern
                    && fitsPackageOf(role, type)
                    && packages.matches(type.getPackageName())),
        explicit);
  }

  public static Selector described(RoleKey role, DescribedPredicate<? super JavaClass> predicate) {
    return new Selector(role, predicate.getDescription(), predicate::test, true);
  }

  private static boolean inherits(RoleKey role) {
    return !NOT_INHERITED.contains(role);
  }

  private static boolean fitsPackageOf(RoleKey role, JavaClass type) {
    return !TOP_LEVEL_ONLY.contains(role)
        || (type.isTopLevelClass()
            && !type.isEnum()
            && !type.isAnnotation()
            && !type.isAssignableTo("java.lang.Throwable"));
  }

  private static boolean hasName(JavaClass type, String dotted) {
    return type.getName().length() == dotted.length()
        && type.getName().replace('$', '.').equals(dotted);
  }
}
