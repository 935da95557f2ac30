package dev.tenure.checks.flow;

import dev.tenure.checks.testing.Cases;
import dev.tenure.checks.testing.Folders;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Each file holds the faults of one kind of flow, beside correct twins. */
class FlowsTest {
  @TestFactory
  Stream<DynamicTest> exactlyTheMarkedLinesGetAFinding() {
    Cases cases = Cases.withTenure();
    for (Path file : Folders.find(Path.of("src/test/resources/flows"), ".java")) {
      cases.add(file.getFileName().toString(), Folders.read(file));
    }
    return cases.tests();
  }
}
