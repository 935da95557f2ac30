package dev.tenure.scan.sources;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** The files of a folder that matter to a scan. */
public final class Project {
  private static final Path MODELS = Path.of("META-INF", "tenure");

  private final Path folder;
  private final boolean withTests;
  private final List<SourceFile> sources = new ArrayList<>();
  private final List<Path> buildFiles = new ArrayList<>();
  private final List<Path> jars = new ArrayList<>();
  private final Set<Path> modelRoots = new LinkedHashSet<>();
  private final List<Path> tooLarge = new ArrayList<>();
  private int testsLeftOut;

  private Project(Path folder, boolean withTests) {
    this.folder = folder;
    this.withTests = withTests;
  }

  /**
   * Reads a folder.
   *
   * @param excluded tells the files and folders to leave out, by their paths within the folder
   */
  public static Project in(Path folder, boolean withTests, Predicate<Path> excluded) {
    if (!Files.isDirectory(folder)) {
      throw new ScanException(
          folder + (Files.exists(folder) ? " is not a folder" : ": no such folder"));
    }
    Project project = new Project(folder, withTests);
    Outliner outliner = new Outliner();
    for (Path file : Walk.filesIn(folder, excluded)) {
      project.add(file, outliner);
    }
    return project;
  }

  private void add(Path relative, Outliner outliner) {
    Path file = folder.resolve(relative);
    Path parent = relative.resolveSibling("");
    String name = String.valueOf(file.getFileName());
    // All the sources are compiled as one unnamed module.
    if (name.endsWith(".java") && !name.equals("module-info.java") && fits(file)) {
      String text = TextFiles.read(file);
      add(new SourceFile(file, relative, text, outliner.of(text)));
    } else if (Layout.isOutput(parent)) {
      return;
    } else if (Layout.isBuildFile(name) && isWanted(parent) && fits(file)) {
      buildFiles.add(file);
    } else if (name.endsWith(".jar") && !name.endsWith("-wrapper.jar") && isWanted(parent)) {
      jars.add(file);
    } else if (name.endsWith(".model") && parent.endsWith(MODELS) && isWanted(parent)) {
      modelRoots.add(file.resolveSibling("../..").normalize().toAbsolutePath());
    }
  }

  private void add(SourceFile source) {
    Path root = source.root();
    // GWT projects hold their own versions of JDK classes, which javac does not accept.
    boolean replacesJdk = source.outline().packageName().startsWith("java.");
    if (Layout.isOutput(root) || Layout.isBesideTheProgram(root) || replacesJdk) {
      return;
    }
    if (isWanted(root)) {
      sources.add(source);
    } else {
      testsLeftOut++;
    }
  }

  private boolean isWanted(Path inFolder) {
    return withTests || !Layout.isTests(inFolder);
  }

  private boolean fits(Path file) {
    boolean fits = file.toFile().length() <= (long) TextFiles.LIMIT_IN_MIB << 20;
    if (!fits) {
      tooLarge.add(file);
    }
    return fits;
  }

  public Path folder() {
    return folder;
  }

  public boolean withTests() {
    return withTests;
  }

  public List<SourceFile> sources() {
    return sources;
  }

  /** POMs, Gradle scripts, version catalogs and {@code gradle.properties}. */
  public List<Path> buildFiles() {
    return buildFiles;
  }

  /** The jars that the project keeps in its own folders. */
  public List<Path> jars() {
    return jars;
  }

  /** The folders that hold a {@code META-INF/tenure} with models. */
  public List<Path> modelRoots() {
    return List.copyOf(modelRoots);
  }

  /** The files that were left out for their size. */
  public List<Path> tooLarge() {
    return tooLarge;
  }

  public int testsLeftOut() {
    return testsLeftOut;
  }
}
