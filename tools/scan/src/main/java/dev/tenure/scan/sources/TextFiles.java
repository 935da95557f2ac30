package dev.tenure.scan.sources;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads the files of a project. */
public final class TextFiles {
  /** The size of the largest source or build file that is read. */
  public static final int LIMIT_IN_MIB = 4;

  private TextFiles() {}

  /**
   * The text of a file, in which every line ends with a line feed. Bytes that are not UTF-8 become
   * replacement characters.
   */
  public static String read(Path file) {
    try {
      String text = new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
      text = text.replace("\r\n", "\n").replace('\r', '\n');
      return text.startsWith("\ufeff") ? text.substring(1) : text;
    } catch (IOException e) {
      throw new ScanException("cannot read " + file, e);
    }
  }
}
