package dev.tenure.gradle;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.gradle.api.Project;
import org.gradle.api.artifacts.Configuration;
import org.gradle.api.artifacts.component.ProjectComponentIdentifier;
import org.gradle.api.attributes.AttributeContainer;
import org.gradle.api.attributes.Category;
import org.gradle.api.attributes.VerificationType;
import org.gradle.api.file.ConfigurableFileCollection;
import org.gradle.api.file.FileCollection;
import org.gradle.api.model.ObjectFactory;
import org.gradle.api.plugins.JavaPlugin;
import org.gradle.api.tasks.SourceSet;
import org.gradle.api.tasks.SourceSetContainer;
import org.gradle.api.tasks.compile.JavaCompile;
import org.gradle.jvm.tasks.Jar;

/**
 * Carries models and {@code .tenure} files to the compiles that need them, and not to players.
 *
 * <p>The class path cannot: it lacks a project's resources, and its jars are the ones that are
 * shipped. So each project offers its folders as a variant of their own.
 */
final class SharedContracts {
  static final String CONTRACTS = "**/*.tenure";
  static final String MODELS = "META-INF/tenure/*.model";

  /** The compile tasks of source sets and of Android's variants. */
  private static final Pattern COMPILE_TASK = Pattern.compile("compile(.*)Java(WithJavac)?");

  private final Project project;

  SharedContracts(Project project) {
    this.project = project;
  }

  /** Offers the folders of the main source set to other projects. */
  void offer() {
    SourceSet main =
        project
            .getExtensions()
            .getByType(SourceSetContainer.class)
            .getByName(SourceSet.MAIN_SOURCE_SET_NAME);
    Configuration elements = project.getConfigurations().create("tenureElements");
    elements.setDescription("The folders with this project's models and inferred contracts.");
    elements.setCanBeResolved(false);
    mark(elements.getAttributes());
    elements.getOutgoing().artifact(main.getJava().getClassesDirectory());
    elements.getOutgoing().artifacts(project.provider(() -> resourcesOf(main)));
  }

  /** The folders of a compile's own resources, and those that the projects it uses offer. */
  FileCollection searchPathOf(JavaCompile task) {
    ConfigurableFileCollection folders = project.files();
    for (SourceSet set : sourceSets()) {
      if (set.getCompileJavaTaskName().equals(task.getName())) {
        folders.from(resourcesOf(set));
      }
    }
    Matcher name = COMPILE_TASK.matcher(task.getName());
    if (name.matches()) {
      for (String each : project.getConfigurations().getNames()) {
        if (each.equalsIgnoreCase(name.group(1) + "CompileClasspath")) {
          folders.from(offeredOn(project.getConfigurations().getByName(each)));
        }
      }
    }
    return folders;
  }

  private FileCollection offeredOn(Configuration classPath) {
    return classPath
        .getIncoming()
        .artifactView(
            view -> {
              view.withVariantReselection();
              view.componentFilter(id -> id instanceof ProjectComponentIdentifier);
              mark(view.getAttributes());
            })
        .getFiles();
  }

  /** Leaves {@code .tenure} files out of every jar but those that others compile against. */
  void keepOutOfArchives(boolean keepInMainJar) {
    project
        .getTasks()
        .withType(Jar.class)
        .configureEach(
            jar -> {
              boolean keep =
                  jar.getName().equals(JavaPlugin.JAR_TASK_NAME)
                      ? keepInMainJar
                      : sourceSets().stream()
                          .anyMatch(s -> s.getJarTaskName().equals(jar.getName()));
              // Only a project's own compiles read the mark, and two would clash in one app.
              jar.exclude(keep ? CompiledClasses.LENDERS : CONTRACTS);
            });
  }

  /** Generated resources are left out, since they may be made from the compile's own output. */
  private List<File> resourcesOf(SourceSet set) {
    Path build = project.getLayout().getBuildDirectory().get().getAsFile().toPath();
    return set.getResources().getSrcDirs().stream()
        .filter(folder -> !folder.toPath().startsWith(build))
        .toList();
  }

  private List<SourceSet> sourceSets() {
    SourceSetContainer sets = project.getExtensions().findByType(SourceSetContainer.class);
    return sets == null ? List.of() : List.copyOf(sets);
  }

  private void mark(AttributeContainer attributes) {
    ObjectFactory objects = project.getObjects();
    attributes.attribute(
        Category.CATEGORY_ATTRIBUTE, objects.named(Category.class, Category.VERIFICATION));
    attributes.attribute(
        VerificationType.VERIFICATION_TYPE_ATTRIBUTE,
        objects.named(VerificationType.class, "tenure-contracts"));
  }
}
