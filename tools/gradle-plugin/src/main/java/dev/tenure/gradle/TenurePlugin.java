package dev.tenure.gradle;

import org.gradle.api.Plugin;
import org.gradle.api.Project;
import org.gradle.api.execution.TaskExecutionGraph;
import org.gradle.api.plugins.JavaPlugin;
import org.gradle.api.provider.Provider;
import org.gradle.api.tasks.TaskCollection;
import org.gradle.api.tasks.compile.JavaCompile;
import org.gradle.language.base.plugins.LifecycleBasePlugin;

/** Adds Tenure's processor and checks to every Java compile of a project. */
public final class TenurePlugin implements Plugin<Project> {
  private static final String BASELINE_TASK = "tenureBaseline";

  /** For Gradle. */
  public TenurePlugin() {}

  @Override
  public void apply(Project project) {
    TenureExtension settings = project.getExtensions().create("tenure", TenureExtension.class);
    settings.getAddCore().convention(false);
    settings.getContractsInJar().convention(project.provider(() -> publishes(project)));

    TaskCollection<JavaCompile> compiles = project.getTasks().withType(JavaCompile.class);
    project
        .getTasks()
        .register(
            BASELINE_TASK,
            task -> {
              task.setGroup(LifecycleBasePlugin.VERIFICATION_GROUP);
              task.setDescription("Accepts all of Tenure's findings by writing the baseline.");
              task.dependsOn(compiles);
            });
    TaskExecutionGraph graph = project.getGradle().getTaskGraph();
    String baselineTask = project.absoluteProjectPath(BASELINE_TASK);
    Provider<Boolean> writesBaseline = project.provider(() -> graph.hasTask(baselineTask));

    Tools tools = new Tools(project);
    project.getConfigurations().configureEach(each -> tools.offerCore(each, settings.getAddCore()));
    SharedContracts shared = new SharedContracts(project);
    project.getPlugins().withType(JavaPlugin.class, java -> shared.offer());

    // The script and other plugins set a compile's paths, some only after evaluation. This is last.
    project.afterEvaluate(
        evaluated ->
            project.afterEvaluate(
                last -> {
                  CheckedCompiles checked =
                      new CheckedCompiles(project, settings, tools, shared, writesBaseline);
                  compiles.configureEach(checked::configure);
                  shared.keepOutOfArchives(settings.getContractsInJar().get());
                }));
  }

  private static boolean publishes(Project project) {
    return project.getExtensions().findByName("publishing") != null;
  }
}
