package dev.tenure.archunit.internal.roles;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.core.importer.Location;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Leaves out tests, which may build and tick whatever they like. */
final class TestCode {
  private static final List<String> FRAMEWORKS =
      List.of("org.junit.", "org.testng.", "net.jqwik.", "com.tngtech.archunit.junit.");

  private TestCode() {}

  /**
   * A sign of test code counts only if some entry point lacks it. Otherwise the program under test
   * is itself a fixture in a test folder or a test class.
   */
  static List<JavaClass> without(List<JavaClass> classes, Roles roles) {
    List<JavaClass> anchors =
        classes.stream().filter(type -> roles.is(RoleKey.ENTRY_POINT, type.getName())).toList();
    if (anchors.isEmpty()) {
      anchors = classes.stream().filter(type -> uri(type).getScheme().equals("file")).toList();
    }
    List<JavaClass> kept = new ArrayList<>(classes);
    for (Predicate<JavaClass> sign :
        List.<Predicate<JavaClass>>of(TestCode::isInTestFolder, TestCode::isInTestClass)) {
      if (anchors.isEmpty() || !anchors.stream().allMatch(sign)) {
        kept.removeIf(sign);
      }
    }
    return kept;
  }

  private static URI uri(JavaClass type) {
    return type.getSource().orElseThrow().getUri();
  }

  private static boolean isInTestFolder(JavaClass type) {
    return uri(type).getScheme().equals("file")
        && !ImportOption.Predefined.DO_NOT_INCLUDE_TESTS.includes(Location.of(uri(type)));
  }

  private static boolean isInTestClass(JavaClass type) {
    return Stream.concat(
                type.getAnnotations().stream(),
                type.getMembers().stream().flatMap(member -> member.getAnnotations().stream()))
            .map(annotation -> annotation.getRawType().getName())
            .anyMatch(name -> FRAMEWORKS.stream().anyMatch(name::startsWith))
        || type.getEnclosingClass().filter(TestCode::isInTestClass).isPresent();
  }
}
