package dev.tenure.gradle;

import org.gradle.api.file.ConfigurableFileCollection;
import org.gradle.api.provider.ListProperty;
import org.gradle.api.provider.Property;
import org.jspecify.annotations.Nullable;

/**
 * The {@code tenure} block of a build script. Paths start at the project's folder.
 *
 * <pre>{@code
 * tenure {
 *     addCore = true
 *     models.from 'config/bullets.model'
 *     baseline = 'config/baseline.txt'
 *     arguments.add '-Xep:ScratchOverflow:ERROR'
 * }
 * }</pre>
 */
public abstract class TenureExtension {
  private @Nullable Object baseline;

  /** For Gradle, which makes the one instance. */
  public TenureExtension() {}

  /** Whether to add {@code tenure-core} to the project's dependencies. It is off by default. */
  public abstract Property<Boolean> getAddCore();

  /** Model files, beside those under {@code META-INF/tenure} in resources and dependencies. */
  public abstract ConfigurableFileCollection getModels();

  /** Further flags for Error Prone, such as {@code -XepOpt:Tenure:RequireContracts}. */
  public abstract ListProperty<String> getArguments();

  /**
   * Whether the {@code jar} task keeps the {@code .tenure} files, which the users of a library need
   * and players do not. By default it does if the project has a publishing plugin.
   */
  public abstract Property<Boolean> getContractsInJar();

  /** The file of accepted findings. With none, {@code tenure-baseline.txt} is used if it exists. */
  public @Nullable Object getBaseline() {
    return baseline;
  }

  /** Names the baseline, by anything that {@code Project.file} accepts. */
  public void setBaseline(@Nullable Object path) {
    baseline = path;
  }
}
