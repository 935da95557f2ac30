package dev.tenure.checks.ownership;

import dev.tenure.checks.testing.Cases;
import dev.tenure.checks.testing.Folders;
import dev.tenure.checks.testing.Javac;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class OwnershipCasesTest {
  @TestFactory
  Stream<DynamicTest> leaksInTheShapesOfPublicBugsAndTheirFixes() {
    return Cases.withTenure()
        .configure(Javac::withLeaks)
        .addAll(Cases.FILES.resolve("ownership"))
        .tests();
  }

  /** Each file holds the faults of one kind, beside correct twins. */
  @TestFactory
  Stream<DynamicTest> exactlyTheMarkedLinesGetAFinding() {
    Cases cases = Cases.withTenure().configure(Javac::withLeaks);
    for (Path file : Folders.find(Path.of("src/test/resources/ownership"), ".java")) {
      cases.addAsWritten(file.getFileName().toString(), List.of(Folders.read(file)));
    }
    return cases.tests();
  }
}
