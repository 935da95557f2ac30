package dev.tenure.checks.counting;

import dev.tenure.checks.testing.Finding;
import dev.tenure.checks.testing.Javac;
import dev.tenure.checks.testing.Result;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** What the allocator saw when a program ran, beside what the checks said of it. */
record Verdict(Program program, Set<Fault> faults, List<Finding> findings) {
  /** Compiles all the programs in one run of javac, then runs each. */
  static List<Verdict> of(List<Program> programs) throws IOException, ReflectiveOperationException {
    Javac javac = Javac.of();
    programs.forEach(program -> javac.source(program.file(), program.text()));
    // An error would keep javac from writing the classes.
    Javac.CHECKS.forEach(check -> javac.errorProne("-Xep:" + check + ":WARN"));
    Result result = javac.withLeaks().run();
    if (!result.otherErrors().isEmpty()) {
      throw new AssertionError("The programs do not compile: " + result.otherErrors());
    }
    URL[] classes = {result.output().toUri().toURL()};
    List<Verdict> verdicts = new ArrayList<>();
    try (URLClassLoader loader = new URLClassLoader(classes, Verdict.class.getClassLoader())) {
      for (Program program : programs) {
        List<Finding> findings =
            result.findings().stream().filter(each -> each.file().equals(program.file())).toList();
        verdicts.add(new Verdict(program, program.faults(loader), findings));
      }
    }
    return verdicts;
  }

  /** Whether a finding predicts a kind of fault that no input shows. */
  boolean hasFalseFinding() {
    return findings.stream()
        .anyMatch(finding -> faults.stream().noneMatch(fault -> fault.fits(finding)));
  }

  boolean predicts(Fault fault) {
    return findings.stream().anyMatch(fault::fits);
  }

  @Override
  public String toString() {
    return "%nThe allocator saw %s; the checks said %s%n%s"
        .formatted(faults, findings, program.text());
  }
}
