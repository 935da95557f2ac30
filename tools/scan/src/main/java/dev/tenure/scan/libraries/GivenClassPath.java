package dev.tenure.scan.libraries;

import dev.tenure.scan.sources.ScanException;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A class path that the user gave, in javac's form. */
public final class GivenClassPath {
  private GivenClassPath() {}

  /** Like javac, this passes over an entry that does not exist. It is listed as missing. */
  public static Libraries parse(String classPath) {
    List<Path> entries = new ArrayList<>();
    List<String> missing = new ArrayList<>();
    for (String entry : classPath.split(File.pathSeparator, -1)) {
      if (entry.endsWith("*")) {
        entries.addAll(jarsIn(new File(entry.substring(0, entry.length() - 1) + ".")));
      } else if (new File(entry).exists()) {
        entries.add(Path.of(entry));
      } else if (!entry.isEmpty()) {
        missing.add(entry);
      }
    }
    List<String> names = new ArrayList<>();
    for (Path entry : entries) {
      if (Files.isRegularFile(entry) && !new Packages().addAllIn(entry)) {
        throw new ScanException("--class-path: " + entry + " is not a jar that can be read");
      }
      names.add(String.valueOf(Files.isDirectory(entry) ? entry : entry.getFileName()));
    }
    return new Libraries(entries, names, List.of(), missing, List.of());
  }

  private static List<Path> jarsIn(File folder) {
    File[] jars = folder.listFiles((parent, name) -> name.endsWith(".jar"));
    return jars == null ? List.of() : Arrays.stream(jars).sorted().map(File::toPath).toList();
  }
}
