package dev.tenure.checks.models;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** The meaningful lines of a versioned text file, however an editor saved it. */
public record TextFile(String name, int version, List<Line> lines) {
  /** A line without the space around it, and its number from 1. */
  public record Line(int number, String text) {}

  /** Reads the file at a path that the user gave. */
  public static TextFile read(String path, String format, int version) {
    try {
      return decode(path, Files.readAllBytes(Path.of(path)), format, version);
    } catch (NoSuchFileException e) {
      throw new BadFileException(
          path, "no such file (looked for " + Path.of(path).toAbsolutePath() + ")");
    } catch (IOException | InvalidPathException e) {
      throw new BadFileException(path, "cannot be read: " + e.getMessage());
    }
  }

  /**
   * Drops blank lines and comments, and checks that the first line names the format and a version
   * from 1 to the given one.
   */
  public static TextFile decode(String name, byte[] bytes, String format, int version) {
    List<Line> lines = new ArrayList<>();
    int number = 0;
    for (Iterator<String> raw = text(name, bytes).lines().iterator(); raw.hasNext(); ) {
      number++;
      String line = raw.next().replace('\u00a0', ' ').replace('\ufeff', ' ').strip();
      if (!line.isEmpty() && !line.startsWith("#")) {
        lines.add(new Line(number, line));
      }
    }
    String header = format + " " + version;
    if (lines.isEmpty() || !lines.get(0).text().startsWith(format)) {
      int at = lines.isEmpty() ? 1 : lines.get(0).number();
      throw new BadFileException(name, at, "the first line must be '" + format + " 1'");
    }
    String found = lines.get(0).text().substring(format.length()).strip();
    int stated = found.matches("[1-9][0-9]{0,8}") ? Integer.parseInt(found) : 0;
    if (stated < 1 || stated > version) {
      String cause =
          "unknown version '"
              + found
              + "'; this release of Tenure reads '"
              + header
              + (version > 1 ? "' and earlier" : "'");
      int at = lines.get(0).number();
      throw stated > version
          ? new NewerVersionException(name, at, cause)
          : new BadFileException(name, at, cause);
    }
    return new TextFile(name, stated, lines.subList(1, lines.size()));
  }

  private static String text(String name, byte[] bytes) {
    int mark = bytes.length < 2 ? 0 : (bytes[0] & 0xff) << 8 | (bytes[1] & 0xff);
    Charset charset =
        mark == 0xfffe || mark == 0xfeff ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8;
    ByteBuffer input = ByteBuffer.wrap(bytes);
    try {
      return charset.newDecoder().decode(input).toString();
    } catch (CharacterCodingException e) {
      int line = 1;
      for (int i = 0; i < input.position(); i++) {
        line += bytes[i] == '\n' ? 1 : 0;
      }
      throw new BadFileException(name, line, "this is not " + charset + " text; save it as UTF-8");
    }
  }
}
