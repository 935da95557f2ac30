package dev.tenure.scan.libraries;

import java.nio.file.Path;

/**
 * Where libraries may come from.
 *
 * @param settings the user's {@code settings.xml}, which need not exist
 * @param gradleHome the folder in which Gradle keeps its caches
 */
public record Access(Path settings, Path gradleHome, boolean offline) {
  public static Path defaultSettings() {
    return mavenHome().resolve("settings.xml");
  }

  public static Path defaultGradleHome() {
    String chosen = System.getenv("GRADLE_USER_HOME");
    return chosen != null ? Path.of(chosen) : Path.of(System.getProperty("user.home"), ".gradle");
  }

  static Path mavenHome() {
    return Path.of(System.getProperty("user.home"), ".m2");
  }
}
