package dev.tenure.scan.sources;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Lists the files under a folder, each once and in a fixed order, however links lead to it. */
final class Walk {
  private final Path top;
  private final Path realTop;
  private final Predicate<Path> excluded;
  private final Set<Path> seen = new HashSet<>();
  private final Queue<Path> links = new ArrayDeque<>();
  private final List<Path> files = new ArrayList<>();

  private Walk(Path top, Predicate<Path> excluded) throws IOException {
    this.top = top;
    this.realTop = top.toRealPath();
    this.excluded = excluded;
  }

  /** The paths within the folder. Those that the test accepts are not entered. */
  static List<Path> filesIn(Path folder, Predicate<Path> excluded) {
    try {
      Walk walk = new Walk(folder, excluded);
      walk.visit(folder, walk.realTop);
      walk.followLinks();
      return walk.files;
    } catch (IOException e) {
      throw new ScanException("cannot read " + folder, e);
    }
  }

  /** Links come last, so that a file goes by its own name if it has one here. */
  private void followLinks() throws IOException {
    while (!links.isEmpty()) {
      Path link = links.remove();
      if (Files.exists(link)) {
        Path target = link.toRealPath();
        // A link to a folder above would bring in the project's neighbours.
        if (!realTop.startsWith(target)) {
          visit(link, target);
        }
      }
    }
  }

  private void visit(Path path, Path real) {
    if (!seen.add(real)) {
      return;
    }
    if (Files.isRegularFile(path)) {
      files.add(top.relativize(path));
    } else if (Files.isDirectory(path)) {
      for (Path child : childrenOf(path)) {
        if (Layout.isIgnored(child) || excluded.test(top.relativize(child))) {
          continue;
        }
        if (Files.isSymbolicLink(child)) {
          links.add(child);
        } else {
          visit(child, real.resolve(path.relativize(child)));
        }
      }
    }
  }

  private static List<Path> childrenOf(Path folder) {
    try (Stream<Path> children = Files.list(folder)) {
      return children.sorted().toList();
    } catch (IOException e) {
      throw new ScanException("cannot read the folder " + folder, e);
    } catch (UncheckedIOException e) {
      throw new ScanException("cannot read the folder " + folder + ": " + e.getMessage());
    }
  }
}
