package dev.tenure.gradle;

import java.io.File;
import java.util.Objects;
import org.gradle.api.JavaVersion;
import org.gradle.api.Project;
import org.gradle.api.file.FileCollection;
import org.gradle.api.provider.Provider;
import org.gradle.api.tasks.ClasspathNormalizer;
import org.gradle.api.tasks.PathSensitivity;
import org.gradle.api.tasks.TaskInputs;
import org.gradle.api.tasks.compile.CompileOptions;
import org.gradle.api.tasks.compile.JavaCompile;

/** Makes compile tasks run the tools, and run again when anything that the tools read changes. */
final class CheckedCompiles {
  private static final String DEFAULT_BASELINE = "tenure-baseline.txt";

  private final Project project;
  private final TenureExtension settings;
  private final Tools tools;
  private final SharedContracts shared;
  private final Provider<Boolean> writesBaseline;

  CheckedCompiles(
      Project project,
      TenureExtension settings,
      Tools tools,
      SharedContracts shared,
      Provider<Boolean> writesBaseline) {
    this.project = project;
    this.settings = settings;
    this.tools = tools;
    this.shared = shared;
    this.writesBaseline = writesBaseline;
  }

  void configure(JavaCompile task) {
    Provider<Integer> jdk =
        task.getJavaCompiler()
            .map(compiler -> compiler.getMetadata().getLanguageVersion().asInt())
            .orElse(Integer.parseInt(JavaVersion.current().getMajorVersion()));
    CompileOptions options = task.getOptions();
    FileCollection processors =
        Objects.requireNonNullElse(options.getAnnotationProcessorPath(), project.files());
    options.setAnnotationProcessorPath(tools.around(processors, jdk));

    Object named = settings.getBaseline();
    File baseline = project.file(Objects.requireNonNullElse(named, DEFAULT_BASELINE));
    FileCollection searchPath = shared.searchPathOf(task);
    declareInputs(task, baseline, searchPath);
    Provider<Boolean> writing = writesBaseline;
    task.getOutputs().upToDateWhen(unused -> !writing.get());
    task.getOutputs().doNotCacheIf("Tenure's baseline is being written", unused -> writing.get());

    Recheck recheck = new Recheck();
    task.doFirst("Note what the checks knew", recheck::before);
    task.doFirst(
        "Add Tenure's checks",
        new AddChecks(
            jdk,
            processors,
            settings.getArguments(),
            settings.getModels(),
            searchPath,
            baseline,
            named != null,
            writing));
    task.doLast("Check the callers of what has changed", recheck::after);
  }

  /** A change to any of these makes Gradle compile all of the task's sources. */
  private void declareInputs(JavaCompile task, File baseline, FileCollection searchPath) {
    TaskInputs inputs = task.getInputs();
    inputs.property("tenure.arguments", settings.getArguments());
    inputs.property("tenure.namesBaseline", settings.getBaseline() != null);
    inputs.property("tenure.writesBaseline", writesBaseline);
    inputs
        .files(baseline)
        .withPropertyName("tenure.baseline")
        .withPathSensitivity(PathSensitivity.NONE);
    // Earlier models win, and Gradle hashes files without regard to their order.
    inputs.property(
        "tenure.modelOrder",
        settings
            .getModels()
            .getElements()
            .map(all -> all.stream().map(file -> file.getAsFile().getName()).toList()));
    inputs
        .files(settings.getModels())
        .withPropertyName("tenure.models")
        .withPathSensitivity(PathSensitivity.NAME_ONLY);
    inputs
        .files(
            searchPath
                .getAsFileTree()
                .matching(
                    files -> files.include(SharedContracts.CONTRACTS, SharedContracts.MODELS)))
        .withPropertyName("tenure.searchPath")
        .ignoreEmptyDirectories()
        .withPathSensitivity(PathSensitivity.RELATIVE);
    // Gradle looks only at signatures. The tools also read contracts, private fields and their
    // order.
    inputs
        .files(Objects.requireNonNullElse(task.getClasspath(), project.files()))
        .withPropertyName("tenure.classPath")
        .withNormalizer(ClasspathNormalizer.class);
  }
}
