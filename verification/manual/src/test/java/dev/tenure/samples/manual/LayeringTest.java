package dev.tenure.samples.manual;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackages;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds Tenure's packages to the order that docs/design.md gives. */
class LayeringTest {
  /** Each package, and all that it may use of Tenure. No tool's list names the runtime. */
  private static final Map<String, List<String>> MAY_USE = new LinkedHashMap<>();

  static {
    inOrder("lifetime", "lifetime.internal", "handle.internal", "handle", "pool", "pool.spi");
    inOrder("lifetime", "lifetime.internal", "memory.internal", "memory", "heap");
    inOrder(
        "lifetime",
        "lifetime.internal",
        "memory.internal",
        "memory",
        "rhi",
        "opengl",
        "opengl.internal");
    inOrder("lifetime", "memory", "rhi", "vulkan", "vulkan.internal");
    inOrder("engine");
    inOrder("processor");
    inOrder(
        "archunit.internal.program",
        "archunit.internal.garbage",
        "archunit.internal.roles",
        "archunit.internal.rules",
        "archunit");
    inOrder(
        "checks.contract",
        "checks.models",
        "checks.baseline",
        "checks.javac",
        "checks.amounts",
        "checks.ir",
        "checks.flow.values",
        "checks.flow.conditions",
        "checks.flow.heap",
        "checks.flow",
        "checks.flow.calls",
        "checks.flow.control",
        "checks.loans",
        "checks.validity",
        "checks.protocol",
        "checks.recycling",
        "checks.summary",
        "checks.census",
        "checks.custody",
        "checks.ownership",
        "checks.declarations",
        "checks.report",
        "checks.suite",
        "checks.bugpatterns");
  }

  @Test
  void everyPackageHasAPlaceInTheOrder() {
    assertThat(Published.CLASSES.stream().map(JavaClass::getPackageName).distinct())
        .containsExactlyInAnyOrderElementsOf(packages());
  }

  @ParameterizedTest
  @MethodSource("packages")
  void aPackageUsesOnlyThoseBeforeIt(String name) {
    String[] allowed = MAY_USE.get(name).toArray(String[]::new);
    noClasses()
        .that()
        .resideInAPackage(name)
        .should()
        .dependOnClassesThat(resideInAPackage("dev.tenure..").and(resideOutsideOfPackages(allowed)))
        .check(Published.CLASSES);
  }

  @Test
  void theRuntimeNeedsOnlyTheJdkAndJSpecify() {
    noClasses()
        .that()
        .resideOutsideOfPackages(
            "dev.tenure.processor",
            "dev.tenure.checks..",
            "dev.tenure.archunit..",
            "..opengl..",
            "..vulkan..")
        .should()
        .dependOnClassesThat()
        .resideOutsideOfPackages("dev.tenure..", "java..", "jdk.jfr", "org.jspecify..")
        .check(Published.CLASSES);
  }

  @Test
  void onlyTheBugPatternsKnowErrorProne() {
    noClasses()
        .that()
        .resideOutsideOfPackage("dev.tenure.checks.bugpatterns")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("com.google.errorprone..")
        .check(Published.CLASSES);
  }

  @Test
  void nothingUsesUnsafe() {
    noClasses()
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("sun..", "jdk.internal..")
        .check(Published.CLASSES);
  }

  static Set<String> packages() {
    return MAY_USE.keySet();
  }

  private static void inOrder(String... names) {
    List<String> full = Stream.of(names).map(name -> "dev.tenure." + name).toList();
    for (int i = 0; i < full.size(); i++) {
      MAY_USE.computeIfAbsent(full.get(i), _ -> new ArrayList<>()).addAll(full.subList(0, i + 1));
    }
  }
}
