package dev.tenure.scan.builds;

import dev.tenure.scan.sources.Project;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** What the build files of a project say that it needs. */
public final class Declarations {
  private final Set<Coordinate> libraries = new LinkedHashSet<>();
  private final Set<Coordinate> platforms = new LinkedHashSet<>();
  private final Set<String> modules = new HashSet<>();
  private final List<Path> malformed = new ArrayList<>();

  private Declarations() {}

  public static Declarations of(Project project) {
    Declarations all = new Declarations();
    List<Path> poms = new ArrayList<>();
    List<Path> gradleFiles = new ArrayList<>();
    for (Path file : project.buildFiles()) {
      if (file.endsWith("pom.xml")) {
        poms.add(file);
      } else if (file.toString().endsWith(".toml")) {
        VersionCatalog.read(file, all);
      } else {
        gradleFiles.add(file);
      }
    }
    Poms.read(poms, project.withTests(), all);
    GradleScripts.read(gradleFiles, project.withTests(), all);
    return all;
  }

  void addLibrary(Coordinate library) {
    if (library.isWellFormed()) {
      libraries.add(library);
    }
  }

  void addPlatform(Coordinate platform) {
    if (platform.isWellFormed() && !platform.version().isEmpty()) {
      platforms.add(platform);
    }
  }

  void addModule(Coordinate module) {
    modules.add(module.key());
  }

  void addMalformed(Path file) {
    malformed.add(file);
  }

  /** The libraries that the project does not build itself. */
  public List<Coordinate> libraries() {
    return foreign(libraries);
  }

  /** The POMs that give versions to libraries that have none: BOMs, and parents. */
  public List<Coordinate> platforms() {
    return foreign(platforms);
  }

  /** The build files that could not be understood. */
  public List<Path> malformed() {
    return malformed;
  }

  private List<Coordinate> foreign(Set<Coordinate> all) {
    return all.stream().filter(one -> !modules.contains(one.key())).toList();
  }
}
