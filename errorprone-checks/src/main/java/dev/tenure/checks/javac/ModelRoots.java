package dev.tenure.checks.javac;

import dev.tenure.checks.models.BadFileException;
import java.io.IOException;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import javax.tools.JavaFileManager;
import javax.tools.StandardLocation;

/** The folders and jars in which models are looked for. */
final class ModelRoots {
  private static final Path GRADLE_CLASSES = Path.of("build", "classes", "java");

  private ModelRoots() {}

  /** The compile's own output, the folders that an option names, and what is on javac's paths. */
  static Set<Path> of(JavaFileManager files, List<String> searchPath) {
    Set<Path> roots = new LinkedHashSet<>();
    try {
      add(files, StandardLocation.CLASS_OUTPUT, roots);
      for (String folder : searchPath) {
        roots.add(Path.of(folder));
      }
      add(files, StandardLocation.CLASS_PATH, roots);
      for (JavaFileManager.Location module : modulesOf(files)) {
        add(files, module, roots);
      }
      add(files, StandardLocation.ANNOTATION_PROCESSOR_PATH, roots);
    } catch (IOException | URISyntaxException e) {
      throw new BadFileException("javac's paths", "cannot be searched for models: " + e);
    }
    return roots;
  }

  private static List<JavaFileManager.Location> modulesOf(JavaFileManager files)
      throws IOException {
    List<JavaFileManager.Location> modules = new ArrayList<>();
    if (files.hasLocation(StandardLocation.MODULE_PATH)) {
      files.listLocationsForModules(StandardLocation.MODULE_PATH).forEach(modules::addAll);
    }
    return modules;
  }

  // Build tools wrap javac's file manager, and then only its class loader tells the paths.
  private static void add(JavaFileManager files, JavaFileManager.Location location, Set<Path> roots)
      throws IOException, URISyntaxException {
    try {
      if (files.getClassLoader(location) instanceof URLClassLoader loader) {
        // The loader may be in use, and has opened nothing for this question, so it is not closed.
        for (URL url : loader.getURLs()) {
          Path root = Path.of(url.toURI());
          roots.add(root);
          addGradleResources(root, roots);
        }
      }
    } catch (IllegalStateException | UnsupportedOperationException notFiles) {
      // A compiler embedded in another tool may keep a location in memory.
    }
  }

  /** Gradle gives javac {@code build/classes/java/main}, but not the resources that go with it. */
  private static void addGradleResources(Path classes, Set<Path> roots) {
    Path sourceSets = classes.getParent();
    if (sourceSets != null && sourceSets.endsWith(GRADLE_CLASSES)) {
      roots.add(
          classes.resolve("../../../../src/" + classes.getFileName() + "/resources").normalize());
    }
  }
}
