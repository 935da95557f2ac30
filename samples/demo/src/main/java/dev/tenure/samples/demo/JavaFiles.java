package dev.tenure.samples.demo;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Finds source files. */
final class JavaFiles {
  private JavaFiles() {}

  static List<Path> under(Path directory) throws IOException {
    if (!Files.isDirectory(directory)) {
      throw new StepFailed(directory + " is not a directory");
    }
    try (Stream<Path> files = Files.walk(directory)) {
      return files.filter(file -> file.toString().endsWith(".java")).sorted().toList();
    }
  }
}
