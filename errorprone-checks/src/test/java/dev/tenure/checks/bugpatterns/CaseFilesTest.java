package dev.tenure.checks.bugpatterns;

import dev.tenure.checks.testing.Cases;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class CaseFilesTest {
  @TestFactory
  Stream<DynamicTest> tenuresOwnAllocators() {
    return Cases.withTenure().addAll(Cases.FILES.resolve("tenure")).tests();
  }

  @TestFactory
  Stream<DynamicTest> librariesWithNoTenureRuntime() {
    return Cases.withoutTenure().addAll(Cases.FILES.resolve("libraries")).tests();
  }
}
