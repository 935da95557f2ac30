package dev.tenure.scan;

import dev.tenure.checks.baseline.Baseline;
import dev.tenure.checks.baseline.Entry;
import dev.tenure.checks.suite.Check;
import dev.tenure.scan.analysis.Issue;
import dev.tenure.scan.report.Scan;
import dev.tenure.scan.report.Words;
import dev.tenure.scan.sources.ScanException;
import dev.tenure.scan.sources.SourceFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that read and write a baseline. */
final class BaselineOptions {
  @Option(
      names = "--baseline",
      paramLabel = "FILE",
      description = "Report only the findings that are not in this file.")
  @Nullable String read;

  @Option(
      names = "--write-baseline",
      paramLabel = "FILE",
      arity = "0..1",
      description = "Accept all findings, in this file or else in that of --baseline.")
  @Nullable String written;

  /** In {@code --baseline FILE --write-baseline DIRECTORY}, the last word is not the option's. */
  @Nullable Path giveBackFolder() {
    if (written == null || written.isEmpty() || !Files.isDirectory(Path.of(written))) {
      return null;
    }
    Path folder = Path.of(written);
    written = "";
    return folder;
  }

  /** The file to write, if that is what the user asked for. */
  @Nullable String target() {
    if (written == null || !written.isEmpty()) {
      return written;
    } else if (read == null) {
      throw new ScanException("--write-baseline needs a file: name it, or add --baseline FILE");
    }
    return read;
  }

  List<Entry> accepted() {
    return target() != null || read == null ? List.of() : Baseline.read(read).entries();
  }

  /**
   * Merges the findings into a baseline, and says so. An old entry goes only if this scan would
   * have found it again: its check ran, and its file was fully resolved.
   */
  static String write(String file, Scan scan) {
    List<Entry> found = scan.result().issues().stream().map(Issue::identity).toList();
    Set<Entry> foundAgain = Set.copyOf(found);
    Set<String> checks = scan.checks().stream().map(Check::id).collect(Collectors.toSet());
    Set<String> resolved =
        scan.result().resolved().stream()
            .map(SourceFile::nameInPackage)
            .collect(Collectors.toSet());
    Baseline.update(
        file,
        old ->
            foundAgain.contains(old)
                || (checks.contains(old.check()) && resolved.contains(old.file())),
        found);
    return "Wrote " + Words.count(found.size(), "finding") + " to " + file + ".";
  }
}
