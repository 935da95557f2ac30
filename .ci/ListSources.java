import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.List;
import java.util.stream.Stream;

/** Writes the names of the files to format, for the formatter takes no folders. */
final class ListSources {
  private static final PathMatcher LEFT_OUT =
      FileSystems.getDefault().getPathMatcher("glob:**/{target,build,src/test/resources}/**");

  private ListSources() {}

  public static void main(String[] args) throws IOException {
    // The names are relative, since the formatter splits its argument file at spaces.
    try (Stream<Path> files = Files.walk(Path.of("."))) {
      List<String> sources =
          files
              .filter(file -> !LEFT_OUT.matches(file))
              .map(Path::toString)
              .filter(name -> name.endsWith(".java"))
              .toList();
      Files.write(Path.of(args[0]), sources);
    }
  }
}
