package dev.tenure.survey;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.jar.JarFile;
import java.util.stream.Stream;

/** One library's published sources, as Maven has laid them out below a folder. */
record Project(Path home, String name) {
  static final List<String> NAMES =
      List.of("jme3-core", "jme3-lwjgl3", "gdx", "gdx-backend-lwjgl3", "ashley", "lwjgl-opengl");

  Path root() {
    return home.resolve("sources").resolve(name);
  }

  /** The engines are built on LWJGL 3.3, and the surveyed bindings are those of 3.4. */
  private Path libraries() {
    return home.resolve("libraries").resolve(name.startsWith("lwjgl") ? "bindings" : "engines");
  }

  /** No jar of the other engine: what the checks must follow depends on the lenders at hand. */
  List<Path> classPath() throws IOException {
    List<Path> jars = new ArrayList<>(list(libraries()));
    String other = name.startsWith("jme3") ? "gdx" : "jme3";
    jars.removeIf(jar -> jar.getFileName().toString().startsWith(other));
    jars.add(home.resolve("tools/jspecify.jar"));
    return jars;
  }

  /** The sources of the published classes. A sources jar may also hold tests. */
  List<Path> sources() throws IOException {
    Set<Path> sources = new TreeSet<>();
    try (JarFile jar = new JarFile(libraries().resolve(name + ".jar").toFile())) {
      jar.stream()
          .filter(entry -> entry.getName().endsWith(".class"))
          .map(entry -> root().resolve(entry.getName().replaceFirst("\\.class$", ".java")))
          .filter(Files::exists)
          .forEach(sources::add);
    }
    if (sources.isEmpty()) {
      throw new IOException("no sources in " + root());
    }
    return List.copyOf(sources);
  }

  /** The top two levels of its packages. */
  List<String> packages() throws IOException {
    return sources().stream()
        .map(source -> root().relativize(source))
        .map(path -> path.getName(0) + "." + path.getName(1))
        .distinct()
        .toList();
  }

  static String joined(List<Path> paths) {
    return String.join(File.pathSeparator, paths.stream().map(Path::toString).toList());
  }

  static List<Path> list(Path folder) throws IOException {
    try (Stream<Path> entries = Files.list(folder)) {
      return entries.sorted().toList();
    }
  }
}
