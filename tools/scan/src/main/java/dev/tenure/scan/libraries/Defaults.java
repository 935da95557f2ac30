package dev.tenure.scan.libraries;

import dev.tenure.scan.builds.Coordinate;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Properties;
import org.jspecify.annotations.Nullable;

/** The libraries that are modelled or that many games use, by the packages that they hold. */
final class Defaults {
  private final Properties byPackage = new Properties();

  Defaults() {
    try (InputStream in = Defaults.class.getResourceAsStream("defaults.properties")) {
      byPackage.load(in);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The library of a package, or of the nearest package around it. */
  @Nullable Coordinate of(String packageName) {
    String name = packageName;
    while (!byPackage.containsKey(name) && name.contains(".")) {
      name = name.substring(0, name.lastIndexOf('.'));
    }
    String[] parts = byPackage.getProperty(name, "").split(":", -1);
    return parts.length == 3 ? new Coordinate(parts[0], parts[1], parts[2]) : null;
  }
}
