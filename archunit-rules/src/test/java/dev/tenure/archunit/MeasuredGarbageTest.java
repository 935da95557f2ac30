package dev.tenure.archunit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The rule against the thread's allocation counter, in a JVM with no escape analysis. */
class MeasuredGarbageTest {
  @ParameterizedTest
  @CsvSource({"Cases, 50", "Idioms, 10"})
  void theRuleReportsTheMethodsThatAllocateAndNoOthers(String type, int ofEachKind)
      throws Exception {
    Fixture cases;
    try (InputStream source = getClass().getResourceAsStream("/garbage/" + type + ".java")) {
      cases = Fixture.compile(new String(source.readAllBytes(), UTF_8));
    }
    Map<String, Long> bytes = measure(cases, type);
    List<String> violations =
        Twins.violations(EngineArchitecture.builder().build().noGarbageInFrames(), cases.classes());

    Map<String, String> disagreements = new TreeMap<>();
    bytes.forEach(
        (name, count) -> {
          List<String> reports =
              violations.stream().filter(line -> startsAt(line, type + "." + name)).toList();
          if (reports.isEmpty() != (count == 0)) {
            disagreements.put(name, count + " bytes, " + reports);
          }
        });
    assertThat(disagreements).isEmpty();
    assertThat(bytes.values()).filteredOn(count -> count == 0).hasSizeGreaterThan(ofEachKind);
    assertThat(bytes.values()).filteredOn(count -> count > 0).hasSizeGreaterThan(ofEachKind);
  }

  private static boolean startsAt(String violation, String method) {
    return violation.contains(", by ")
        ? violation.contains(", by " + method + "() -> ")
        : violation.startsWith("game." + method + "() ");
  }

  private static Map<String, Long> measure(Fixture cases, String type) throws Exception {
    Process counter =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:-DoEscapeAnalysis",
                "-XX:+UseSerialGC",
                "-cp",
                cases.directory() + File.pathSeparator + System.getProperty("java.class.path"),
                AllocationCounter.class.getName(),
                "game." + type)
            .redirectErrorStream(true)
            .start();
    String output = new String(counter.getInputStream().readAllBytes(), UTF_8);
    assertThat(counter.waitFor()).as(output).isZero();
    Map<String, Long> bytes = new TreeMap<>();
    output
        .lines()
        .filter(line -> line.matches("\\w+ \\d+"))
        .map(line -> line.split(" ", 2))
        .forEach(words -> bytes.put(words[0], Long.parseLong(words[1])));
    return bytes;
  }
}
