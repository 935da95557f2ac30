package dev.tenure.scan;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** A project for a test to fill and to scan. */
public record Folder(Path path) {
  private static final Pattern FINDING =
      Pattern.compile("(?m)^(.+\\.java):(\\d+): (?:error|warning): \\[(\\w+)]");

  /** What one run of the scanner gave. */
  record Run(Path folder, int status, String out, String err) {
    /** Each as {@code src/Game.java:7 UseAfterReclaim}. */
    List<String> findings() {
      return FINDING
          .matcher(out)
          .results()
          .map(
              at -> folder.relativize(Path.of(at.group(1))) + ":" + at.group(2) + " " + at.group(3))
          .toList();
    }
  }

  /** A class with a UseAfterReclaim on line 7. */
  static String faulty(String packageName, String name) {
    return """
    %s import java.lang.foreign.*;
    class %s {
      long size() {
        Arena arena = Arena.ofConfined();
        MemorySegment block = arena.allocate(8);
        arena.close();
        return block.get(ValueLayout.JAVA_LONG, 0);
      }
    }
    """
        .formatted(packageName.isEmpty() ? "" : "package " + packageName + ";", name);
  }

  public Path write(String name, String text) {
    return write(name, text.getBytes(UTF_8));
  }

  public Path write(String name, byte[] bytes) {
    try {
      Path file = path.resolve(name);
      Files.createDirectories(file.getParent());
      return Files.write(file, bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Scans with no download. */
  Run scan(String... options) {
    List<String> words = new ArrayList<>(List.of("--offline"));
    words.addAll(List.of(options));
    words.add(path.toString());
    return run(false, words.toArray(String[]::new));
  }

  Run run(boolean onTerminal, String... words) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    int status =
        Command.run(new Terminal(new PrintWriter(out), new PrintWriter(err), onTerminal), words);
    return new Run(path, status, out.toString(), err.toString());
  }
}
