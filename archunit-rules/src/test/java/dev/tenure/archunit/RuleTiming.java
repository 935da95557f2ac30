package dev.tenure.archunit;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.lang.ArchRule;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.function.Function;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Compares the CPU time of the rules with that of the import. Runs only when it is named. */
class RuleTiming {
  private static final int ROUNDS = 4;

  @ParameterizedTest
  @EnumSource
  void theRulesTakeNoLongerThanTheImport(RealEngine engine) {
    compare(engine, EngineArchitecture::allRules);
  }

  @ParameterizedTest
  @EnumSource
  void norDoesTheSearchForGarbage(RealEngine engine) {
    compare(engine, EngineArchitecture::noGarbageInFrames);
  }

  private static void compare(RealEngine engine, Function<EngineArchitecture, ArchRule> pick) {
    ThreadMXBean clock = ManagementFactory.getThreadMXBean();
    long importing = 0;
    long checking = 0;
    for (int round = 1; round <= ROUNDS; round++) {
      long start = clock.getCurrentThreadCpuTime();
      JavaClasses jars = engine.importJars();
      long imported = clock.getCurrentThreadCpuTime();
      ArchRule rule = pick.apply(engine.architecture());
      int violations = Twins.violations(rule, jars).size();
      long checked = clock.getCurrentThreadCpuTime();
      importing += imported - start;
      checking += checked - imported;
      System.out.printf(
          "%-13s round %d  %4d classes  import %5d ms  rules %5d ms  %3d violations  %s%n",
          engine,
          round,
          jars.size(),
          (imported - start) / 1_000_000,
          (checked - imported) / 1_000_000,
          violations,
          rule);
    }
    assertThat(checking).isLessThanOrEqualTo(importing);
  }
}
