package dev.tenure.gradle;

import java.io.File;
import java.util.List;
import java.util.ResourceBundle;
import org.gradle.api.Project;
import org.gradle.api.artifacts.Configuration;
import org.gradle.api.artifacts.Dependency;
import org.gradle.api.attributes.Category;
import org.gradle.api.attributes.Usage;
import org.gradle.api.attributes.java.TargetJvmEnvironment;
import org.gradle.api.file.FileCollection;
import org.gradle.api.model.ObjectFactory;
import org.gradle.api.plugins.JavaPlugin;
import org.gradle.api.provider.Provider;

/** The artifacts that the plugin adds to a project, in the versions that its JDK can run. */
final class Tools {
  private static final ResourceBundle VERSIONS =
      ResourceBundle.getBundle("dev.tenure.gradle.versions");
  private static final int JDK_OF_NEWEST_ERROR_PRONE = 21;

  private final Project project;

  Tools(Project project) {
    this.project = project;
  }

  /** Puts {@code tenure-core} among the main dependencies, if the script turns out to want it. */
  void offerCore(Configuration configuration, Provider<Boolean> wanted) {
    String name = configuration.getName();
    // A generated pool has types of core in its signatures, so a library passes core on.
    if (name.equals(JavaPlugin.IMPLEMENTATION_CONFIGURATION_NAME)
        || name.equals(JavaPlugin.API_CONFIGURATION_NAME)) {
      Dependency core = tenure("tenure-core");
      configuration
          .getDependencies()
          .addAllLater(
              project
                  .getObjects()
                  .listProperty(Dependency.class)
                  .value(wanted.map(yes -> yes ? List.of(core) : List.of())));
    }
  }

  /**
   * A compile's processor path with the tools added. Error Prone stands before the user's
   * processors, whose Guava may be too old for it, and is left out if the user brings one.
   */
  FileCollection around(FileCollection users, Provider<Integer> jdk) {
    Configuration tenure = resolvable();
    tenure.getDependencies().add(tenure("tenure-processor"));
    tenure.getDependencies().add(tenure("tenure-errorprone-checks"));
    Configuration errorProne = resolvable();
    errorProne.getDependencies().addLater(jdk.map(this::errorProneFor));
    FileCollection usersErrorProne = users.filter(Tools::isErrorProne);
    return project.files(tenure, errorProne.filter(jar -> usersErrorProne.isEmpty()), users);
  }

  private static boolean isErrorProne(File jar) {
    return jar.getName().startsWith("error_prone_core");
  }

  private Dependency errorProneFor(int jdk) {
    String version =
        VERSIONS.getString(jdk < JDK_OF_NEWEST_ERROR_PRONE ? "errorprone.oldest" : "errorprone");
    return project.getDependencies().create("com.google.errorprone:error_prone_core:" + version);
  }

  private Dependency tenure(String artifact) {
    return project
        .getDependencies()
        .create("dev.tenure:" + artifact + ":" + VERSIONS.getString("tenure"));
  }

  private Configuration resolvable() {
    ObjectFactory objects = project.getObjects();
    Configuration configuration = project.getConfigurations().detachedConfiguration();
    configuration
        .getAttributes()
        .attribute(Usage.USAGE_ATTRIBUTE, objects.named(Usage.class, Usage.JAVA_RUNTIME))
        .attribute(Category.CATEGORY_ATTRIBUTE, objects.named(Category.class, Category.LIBRARY))
        .attribute(
            TargetJvmEnvironment.TARGET_JVM_ENVIRONMENT_ATTRIBUTE,
            objects.named(TargetJvmEnvironment.class, TargetJvmEnvironment.STANDARD_JVM));
    return configuration;
  }
}
