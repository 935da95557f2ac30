package dev.tenure.gradle;

import java.nio.file.Path;
import org.gradle.api.Action;
import org.gradle.api.Describable;
import org.gradle.api.GradleException;
import org.gradle.api.Task;
import org.gradle.api.tasks.compile.JavaCompile;
import org.jspecify.annotations.Nullable;

/**
 * Makes an incremental compile find what a full one finds.
 *
 * <p>Say {@code Gun} calls {@code Scratch}, whose body calls {@code Vectors}, and an edit makes
 * {@code Vectors} free its argument. Gradle compiles {@code Vectors} and {@code Scratch}, but the
 * fault is in {@code Gun}. So when a compile has changed what the checks know of a class, and has
 * left other classes as they were, the task compiles everything once more.
 */
final class Recheck {
  private static final String COMPILE_ACTION = "Execute compile";

  private @Nullable CompiledClasses earlier;

  void before(Task task) {
    earlier = CompiledClasses.in(outputOf(task));
  }

  void after(Task task) {
    Path output = outputOf(task);
    if (earlier != null && CompiledClasses.in(output).mayBeStaleSince(earlier)) {
      task.getLogger().info("A contract has changed, so Tenure compiles all sources again.");
      compileAll((JavaCompile) task);
    }
    CompiledClasses.deleteContractsWithoutClass(output);
  }

  private static Path outputOf(Task task) {
    return ((JavaCompile) task).getDestinationDirectory().get().getAsFile().toPath();
  }

  /** Runs the task's own action again. It asks for the changes only when it is incremental. */
  private static void compileAll(JavaCompile task) {
    task.getOptions().setIncremental(false);
    for (Action<? super Task> action : task.getActions()) {
      if (action instanceof Describable named && named.getDisplayName().equals(COMPILE_ACTION)) {
        action.execute(task);
        return;
      }
    }
    throw new GradleException(
        "Tenure cannot compile again in this Gradle. Set options.incremental = false.");
  }
}
