package dev.tenure.samples.manual;

import com.tngtech.archunit.ArchConfiguration;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;

/** The classes of the published modules, read once. */
final class Published {
  static final JavaClasses CLASSES = read();

  private Published() {}

  private static JavaClasses read() {
    return ArchConfiguration.withThreadLocalScope(
        configuration -> {
          // The names of the libraries' classes are enough, and reading them takes seconds.
          configuration.setResolveMissingDependenciesFromClassPath(false);
          return new ClassFileImporter()
              .withImportOption(location -> !location.contains("/dev/tenure/samples/"))
              .importPackages("dev.tenure");
        });
  }
}
