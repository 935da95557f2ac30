package dev.tenure.scan.libraries;

import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** Tenure's allocators and annotations, of which the scanner carries a copy. */
final class OwnRuntime {
  static final String GROUP = "dev.tenure";
  static final String NAME = "the scanner's own copy of Tenure";

  private OwnRuntime() {}

  static boolean holds(String packageName) {
    return (packageName + ".").startsWith(GROUP + ".");
  }

  static List<Path> classPath() {
    return Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
        .map(Path::of)
        .toList();
  }
}
