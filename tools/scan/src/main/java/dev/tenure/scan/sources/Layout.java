package dev.tenure.scan.sources;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** What the names of folders mean by convention. The folders of a package mean nothing. */
final class Layout {
  private static final List<String> BUILD_FILES =
      List.of("pom.xml", "build.gradle", "build.gradle.kts");
  private static final Set<String> OUTPUT = Set.of("build", "target", "out", "bin");
  private static final Set<String> NOT_THE_PROGRAM = Set.of("resources", "buildSrc");

  /** Such as test, core-tests, androidTest and testFixtures. */
  private static final Pattern TESTS =
      Pattern.compile("(.*[-_.])?[tT]ests?|.*[a-z0-9]Tests?|test[A-Z].*");

  private Layout() {}

  /** Whether a folder need not be entered: it is a tool's own, or a build wrote it. */
  static boolean isIgnored(Path folder) {
    String name = String.valueOf(folder.getFileName());
    if (name.startsWith(".") || name.equals("node_modules")) {
      return true;
    }
    return OUTPUT.contains(name)
        && !isModule(folder)
        && BUILD_FILES.stream().anyMatch(file -> Files.exists(folder.resolveSibling(file)));
  }

  private static boolean isModule(Path folder) {
    return BUILD_FILES.stream().anyMatch(file -> Files.exists(folder.resolve(file)));
  }

  /** Whether a folder, given within the scanned one, lies in the output of a build. */
  static boolean isOutput(Path folder) {
    for (Path name : folder) {
      if (name.toString().equals("src")) {
        return false;
      } else if (OUTPUT.contains(name.toString())) {
        return true;
      }
    }
    return false;
  }

  /** Whether the Java files in a folder are data, or the code of the build itself. */
  static boolean isBesideTheProgram(Path folder) {
    for (Path name : folder) {
      if (NOT_THE_PROGRAM.contains(name.toString())) {
        return true;
      }
    }
    return false;
  }

  static boolean isTests(Path folder) {
    for (Path name : folder) {
      if (TESTS.matcher(name.toString()).matches()) {
        return true;
      }
    }
    return false;
  }

  static boolean isBuildFile(String name) {
    return BUILD_FILES.contains(name)
        || name.endsWith(".gradle")
        || name.endsWith(".gradle.kts")
        || name.endsWith(".versions.toml")
        || name.equals("gradle.properties");
  }
}
