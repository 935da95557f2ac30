package dev.tenure.scan.libraries;

import java.util.List;
import org.apache.maven.artifact.versioning.ComparableVersion;
import org.jspecify.annotations.Nullable;

/** Chooses the release that stands in for a version which cannot be had. */
final class Versions {
  private Versions() {}

  /**
   * The newest release that is not newer than the wanted version, or else the oldest of all. For a
   * snapshot it is the release that followed, if that has the same major version.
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
    String major = wanted.substring(0, wanted.indexOf('.') + 1);
    String nearest = null;
    for (String release : releases) {
      int order = new ComparableVersion(release).compareTo(limit);
      if (order >= 0 && wanted.endsWith("-SNAPSHOT") && release.startsWith(major)) {
        return release;
      } else if (nearest == null || order <= 0) {
        nearest = release;
      }
    }
    return nearest;
  }
}
