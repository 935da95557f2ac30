package dev.tenure.scan.libraries;

import java.util.List;
import org.apache.maven.artifact.versioning.ComparableVersion;
import org.jspecify.annotations.Nullable;

/** Chooses the release that stands in for a version which cannot be had. */
final class Versions {
  private Versions() {}

  /**
   * The newest release that is not newer than the wanted version, or else the oldest of all.
   *
   * @param wanted a version, or one of Gradle's {@code 1.+} and {@code latest.release}
   * @param releases the oldest first
   */
  static @Nullable String nearest(String wanted, List<String> releases) {
    String highest =
        wanted
            .replace("-SNAPSHOT", "")
            .replaceFirst("^latest\\.\\w+$|\\+$", String.valueOf(Integer.MAX_VALUE));
    ComparableVersion limit = new ComparableVersion(highest);
    String nearest = null;
    for (String release : releases) {
      if (nearest == null || new ComparableVersion(release).compareTo(limit) <= 0) {
        nearest = release;
      }
    }
    return nearest;
  }
}
