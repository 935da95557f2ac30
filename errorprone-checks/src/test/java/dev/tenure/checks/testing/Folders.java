package dev.tenure.checks.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Files for tests, with no checked exceptions. */
public final class Folders {
  private static final Path ROOT = root();

  private Folders() {}

  /** An empty folder that lasts until the JVM exits. */
  public static Path fresh() {
    return unchecked(() -> Files.createTempDirectory(ROOT, "run"));
  }

  public static String read(Path file) {
    return unchecked(() -> Files.readString(file));
  }

  /** Writes a file, and the folders above it. */
  public static Path write(Path file, String text) {
    return unchecked(
        () -> {
          Files.createDirectories(file.getParent());
          return Files.writeString(file, text);
        });
  }

  /** The files at or below a path whose names end so, in order. */
  public static List<Path> find(Path start, String suffix) {
    return unchecked(
        () -> {
          try (Stream<Path> all = Files.walk(start)) {
            return all.filter(path -> path.toString().endsWith(suffix)).sorted().toList();
          }
        });
  }

  static String nameBelow(Path folder, Path file) {
    return folder.relativize(file).toString().replace('\\', '/');
  }

  private static Path root() {
    Path root = unchecked(() -> Files.createTempDirectory("tenure-checks").toRealPath());
    Runnable delete =
        () ->
            find(root, "").stream()
                .sorted(Comparator.reverseOrder())
                .forEach(path -> path.toFile().delete());
    Runtime.getRuntime().addShutdownHook(new Thread(delete));
    return root;
  }

  private interface Action<T> {
    T run() throws IOException;
  }

  private static <T> T unchecked(Action<T> action) {
    try {
      return action.run();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
