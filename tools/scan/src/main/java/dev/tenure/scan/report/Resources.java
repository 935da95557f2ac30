package dev.tenure.scan.report;

import dev.tenure.checks.suite.Check;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/** The texts that the build puts into the scanner's jar. */
public final class Resources {
  private Resources() {}

  public static String version() {
    return read("version.properties").strip().replace("version=", "");
  }

  /** A check's page of the manual, in Markdown. */
  public static String pageOf(Check check) {
    return read("checks/" + check.id() + ".md");
  }

  /** The paragraph under a page's title, without the severity that it starts with. */
  static String descriptionOf(Check check) {
    String paragraph = pageOf(check).split("\n\n", -1)[1];
    return paragraph.replace('\n', ' ').replaceFirst("^(Error|Warning)[^.]*\\. ", "").strip();
  }

  static String read(String name) {
    try (InputStream in = Objects.requireNonNull(Resources.class.getResourceAsStream(name), name)) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8).replace("\r\n", "\n");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
