package dev.tenure.survey;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;

/** A folder that is deleted when it is closed. */
record Scratch(Path folder) implements AutoCloseable {
  static Scratch beside(Project project) throws IOException {
    return new Scratch(Files.createTempDirectory(project.home(), "scratch"));
  }

  /** A folder with just the published sources of a project. */
  static Scratch withSourcesOf(Project project) throws IOException {
    Scratch scratch = beside(project);
    for (Path source : project.sources()) {
      scratch.write(project.root().relativize(source).toString(), Files.readString(source));
    }
    return scratch;
  }

  Path write(String name, CharSequence text) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }

  @Override
  public void close() throws IOException {
    try (Stream<Path> all = Files.walk(folder)) {
      for (Path path : all.sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(path);
      }
    }
  }
}
