package dev.tenure.checks.differential;

import static java.util.concurrent.TimeUnit.MINUTES;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenure.checks.testing.Finding;
import dev.tenure.checks.testing.Folders;
import dev.tenure.checks.testing.Javac;
import dev.tenure.checks.testing.Result;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Compiles programs in one run of javac, then runs them in one child JVM.
 *
 * @param checks the checks that are on
 */
record Judge(List<String> checks) {
  static final Judge REAL =
      new Judge(Javac.CHECKS.stream().filter(check -> !Javac.OF_LOSSES.contains(check)).toList());

  /** What the programs share, and the driver that runs them. */
  private static final Path KIT = Path.of("src/test/resources/differential");

  List<Verdict> judge(List<Program> programs) {
    Map<String, Program> packages = packages(programs);
    return verdicts(packages, compile(packages));
  }

  /** Leaves out the programs that are not Java, as shrinking makes some. */
  List<Verdict> judgeThoseThatCompile(List<Program> programs) {
    Map<String, Program> packages = packages(programs);
    Result result = compile(packages);
    while (packages.keySet().removeAll(byPackage(result.otherErrors()).keySet())) {
      result = compile(packages);
    }
    return verdicts(packages, result);
  }

  private static Map<String, Program> packages(List<Program> programs) {
    Map<String, Program> packages = new LinkedHashMap<>();
    programs.forEach(each -> packages.put("seed" + each.seed() + "_" + packages.size(), each));
    return packages;
  }

  private static Map<String, List<Finding>> byPackage(List<Finding> findings) {
    return findings.stream().collect(groupingBy(finding -> finding.file().split("/", 2)[0]));
  }

  private Result compile(Map<String, Program> packages) {
    Javac javac = Javac.of().files(KIT).only(checks.toArray(String[]::new));
    packages.forEach(
        (name, program) ->
            program
                .sources(name)
                .forEach((type, text) -> javac.source(name + "/" + type + ".java", text)));
    checks.forEach(check -> javac.errorProne("-Xep:" + check + ":WARN"));
    return javac.run();
  }

  private List<Verdict> verdicts(Map<String, Program> packages, Result result) {
    assertThat(result.otherErrors()).as("errors that are not findings").isEmpty();
    Map<String, List<Finding>> findings = byPackage(result.findings());
    assertThat(findings).as("findings in the kit").doesNotContainKey("kit");
    List<String> requests = new ArrayList<>();
    packages.forEach(
        (name, each) -> requests.add(name + " " + String.join(" ", each.sources(name).keySet())));
    List<String> answers = drive(result.output(), requests);
    assertThat(answers).as("the driver's answers").hasSameSizeAs(requests);
    List<Verdict> verdicts = new ArrayList<>();
    packages.forEach(
        (name, program) -> {
          String[] answer = answers.get(verdicts.size()).split(" ", 2);
          List<Finding> own = findings.getOrDefault(name, List.of());
          verdicts.add(new Verdict(program, own, answer[1], Integer.parseInt(answer[0])));
        });
    return verdicts;
  }

  private List<String> drive(Path classes, List<String> requests) {
    Path folder = Folders.fresh();
    Path answers = folder.resolve("answers");
    Path log = folder.resolve("log");
    ProcessBuilder command =
        new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-Dtenure.checked=true",
            "--enable-native-access=ALL-UNNAMED",
            "-XX:+UseSerialGC",
            "-XX:TieredStopAtLevel=1",
            "-cp",
            classes + File.pathSeparator + System.getProperty("java.class.path"),
            "kit.Driver",
            Folders.write(folder.resolve("requests"), String.join("\n", requests)).toString(),
            answers.toString());
    try {
      Process child = command.redirectErrorStream(true).redirectOutput(log.toFile()).start();
      try {
        assertThat(child.waitFor(15, MINUTES)).as("the driver ends").isTrue();
      } finally {
        child.destroyForcibly();
      }
      assertThat(child.exitValue()).as("the driver said:\n%s", Folders.read(log)).isZero();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException(e);
    }
    return Folders.read(answers).lines().toList();
  }
}
