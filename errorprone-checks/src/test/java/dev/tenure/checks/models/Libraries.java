package dev.tenure.checks.models;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenure.checks.testing.Folders;
import java.nio.file.Path;
import java.util.List;

/** The modelled libraries that the build keeps off the tests' class path. */
final class Libraries {
  private Libraries() {}

  /** LWJGL 3.3, JUnit 4 and Commons Lang. */
  static List<Path> apart() {
    List<Path> jars = Folders.find(Path.of("target/modelled").toAbsolutePath(), ".jar");
    assertThat(jars).anyMatch(jar -> jar.getFileName().toString().startsWith("lwjgl-3.3"));
    return jars;
  }
}
