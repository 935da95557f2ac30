package dev.tenure.gradle;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import org.gradle.api.Action;
import org.gradle.api.GradleException;
import org.gradle.api.Task;
import org.gradle.api.file.FileCollection;
import org.gradle.api.provider.Provider;
import org.gradle.api.tasks.compile.CompileOptions;
import org.gradle.api.tasks.compile.JavaCompile;

/**
 * Gives a compile its flags just before it runs. Only then is it known whether another plugin or
 * the script starts Error Prone, and the absolute paths stay out of the build cache's key.
 */
final class AddChecks implements Action<Task> {
  private static final int OLDEST_JDK = 17;

  private final Provider<Integer> jdk;
  private final FileCollection usersProcessors;
  private final Provider<List<String>> usersFlags;
  private final FileCollection models;
  private final FileCollection searchPath;
  private final File baseline;
  private final boolean baselineIsNamed;
  private final Provider<Boolean> writesBaseline;

  AddChecks(
      Provider<Integer> jdk,
      FileCollection usersProcessors,
      Provider<List<String>> usersFlags,
      FileCollection models,
      FileCollection searchPath,
      File baseline,
      boolean baselineIsNamed,
      Provider<Boolean> writesBaseline) {
    this.jdk = jdk;
    this.usersProcessors = usersProcessors;
    this.usersFlags = usersFlags;
    this.models = models;
    this.searchPath = searchPath;
    this.baseline = baseline;
    this.baselineIsNamed = baselineIsNamed;
    this.writesBaseline = writesBaseline;
  }

  @Override
  public void execute(Task task) {
    if (jdk.get() < OLDEST_JDK) {
      throw new GradleException(
          "Tenure needs JDK 17 or later to run javac, and "
              + task.getPath()
              + " uses JDK "
              + jdk.get()
              + ". Choose a newer toolchain, and set options.release to keep your Java version.");
    }
    CompileOptions options = ((JavaCompile) task).getOptions();
    List<String> arguments = JavacArguments.withChecks(options.getAllCompilerArgs(), flags());
    if (usersProcessors.isEmpty()) {
      // With a first processor, -Xlint:all would warn of every annotation that it does not claim.
      arguments.add("-Xlint:-processing");
    }
    options.setCompilerArgs(new ArrayList<>());
    options.getCompilerArgumentProviders().clear();
    options.getCompilerArgumentProviders().add(() -> arguments);
    options.setFork(true);
    options.getForkOptions().getJvmArgumentProviders().add(JavacArguments::forJvm);
  }

  private List<String> flags() {
    List<String> flags = new ArrayList<>();
    for (File model : models) {
      flags.add(JavacArguments.option("Models", model));
    }
    for (File folder : searchPath.filter(File::isDirectory)) {
      flags.add(JavacArguments.option("SearchPath", folder));
    }
    if (writesBaseline.get()) {
      flags.add(JavacArguments.option("WriteBaseline", baseline));
    } else if (baselineIsNamed || baseline.exists()) {
      flags.add(JavacArguments.option("Baseline", baseline));
    }
    flags.addAll(usersFlags.get());
    return flags;
  }
}
