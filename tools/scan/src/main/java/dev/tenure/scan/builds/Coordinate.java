package dev.tenure.scan.builds;

import java.util.regex.Pattern;

/**
 * The name of a library in a Maven repository.
 *
 * @param version empty if the build file does not tell it
 */
public record Coordinate(String group, String artifact, String version) {
  /** These become paths in a repository, so they may hold no slash and no leading dot. */
  private static final Pattern NAME = Pattern.compile("\\w[\\w.-]*");

  private static final Pattern VERSION = Pattern.compile("\\w[\\w.+-]*|[\\[(][\\w.,+ -]*[\\])]");

  public Coordinate {
    if (!VERSION.matcher(version).matches()) {
      version = "";
    }
  }

  boolean isWellFormed() {
    return NAME.matcher(group).matches() && NAME.matcher(artifact).matches();
  }

  /** What all versions of the library share. */
  public String key() {
    return group + ":" + artifact;
  }

  public Coordinate withVersion(String other) {
    return new Coordinate(group, artifact, other);
  }

  @Override
  public String toString() {
    return version.isEmpty() ? key() : key() + ":" + version;
  }
}
