package dev.tenure.checks.flow;

import dev.tenure.checks.testing.Cases;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class PrecisionCasesTest {
  @TestFactory
  Stream<DynamicTest> falseAlarmsAndMissesOfTheAnalysis() {
    return Cases.withTenure()
        .addAll(Cases.FILES.resolve("precision"))
        .addAll(Cases.FILES.resolve("pooled"))
        .tests();
  }
}
