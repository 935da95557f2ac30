package dev.tenure.samples.benchmarks.report;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Properties;

/** A JDK that measurements run on. */
record Jdk(Path home, String version) {
  static Jdk current() {
    return new Jdk(Path.of(System.getProperty("java.home")), System.getProperty("java.version"));
  }

  /** The JDK in a folder, if there is one. */
  static Optional<Jdk> at(Path home) throws IOException {
    Path release = home.resolve("release");
    if (!Files.isRegularFile(release)) {
      return Optional.empty();
    }
    Properties facts = new Properties();
    facts.load(new StringReader(Files.readString(release)));
    return Optional.ofNullable(facts.getProperty("JAVA_VERSION"))
        .map(version -> new Jdk(home, version.replace("\"", "")));
  }

  /** The first number of the version. */
  String feature() {
    return version.replaceFirst("\\D.*", "");
  }

  String java() {
    return home.resolve("bin").resolve("java").toString();
  }
}
