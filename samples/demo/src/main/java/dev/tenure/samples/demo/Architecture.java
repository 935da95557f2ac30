package dev.tenure.samples.demo;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.tenure.archunit.EngineArchitecture;

/** Runs a real rule over real class files, and requires it to object once. */
final class Architecture {
  private Architecture() {}

  /** Returns ArchUnit's own report. */
  static String violation(String packageName) {
    JavaClasses classes = new ClassFileImporter().importPackages(packageName);
    var report =
        EngineArchitecture.builder().build().phaseOrder().evaluate(classes).getFailureReport();
    if (report.getDetails().size() != 1) {
      throw new StepFailed(
          "phaseOrder() should have found one violation in %s, but it found %s"
              .formatted(packageName, report.getDetails()));
    }
    return report.toString();
  }
}
