package dev.tenure.checks.baseline;

import dev.tenure.checks.models.BadFileException;
import dev.tenure.checks.models.TextFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import javax.lang.model.SourceVersion;

/** The entries of a baseline file. Each accepts one finding, so a repeated fault is a new one. */
public final class Baseline {
  private static final String FORMAT = "tenure-baseline";
  private static final int VERSION = 1;
  private static final String COLUMNS = "file | check | member | code";

  private final List<Entry> entries;
  private final Map<String, Integer> unused = new HashMap<>();

  public Baseline(List<Entry> entries) {
    this.entries = new ArrayList<>(entries);
    this.entries.sort(Comparator.comparing(Entry::key));
    for (Entry entry : entries) {
      unused.merge(entry.key(), 1, Integer::sum);
    }
  }

  /** Reads the baseline at a path that the user gave. */
  public static Baseline read(String path) {
    return parse(TextFile.read(path, FORMAT, VERSION));
  }

  /** Reads a baseline; the name is for messages. */
  public static Baseline parse(String name, byte[] bytes) {
    return parse(TextFile.decode(name, bytes, FORMAT, VERSION));
  }

  private static Baseline parse(TextFile file) {
    List<Entry> entries = new ArrayList<>();
    for (TextFile.Line line : file.lines()) {
      String[] columns = line.text().split("\\|", 4);
      for (int i = 0; i < columns.length; i++) {
        columns[i] = columns[i].strip();
      }
      String fault = faultIn(columns);
      if (!fault.isEmpty()) {
        throw new BadFileException(file.name(), line.number(), fault);
      }
      entries.add(new Entry(columns[0].replace('\\', '/'), columns[1], columns[2], columns[3]));
    }
    return new Baseline(entries);
  }

  private static String faultIn(String[] columns) {
    if (columns[0].startsWith("<<<<<<<")) {
      return "this is an unresolved merge conflict; keep the entries of both sides";
    } else if (columns.length < 4) {
      return "expected the four columns '" + COLUMNS + "', found " + columns.length;
    } else if (!columns[0].endsWith(".java") || columns[0].contains("\"")) {
      return "'" + columns[0] + "' is not a source file such as com/acme/Renderer.java";
    } else if (!SourceVersion.isIdentifier(columns[1])) {
      return "'" + columns[1] + "' is not the name of a check";
    }
    return columns[2].isEmpty()
        ? "the member is missing"
        : columns[3].isEmpty() ? "the code is missing" : "";
  }

  public List<Entry> entries() {
    return List.copyOf(entries);
  }

  /** Whether an entry that has accepted no other finding accepts this one. */
  public boolean accept(Entry finding) {
    return unused.merge(finding.key(), -1, Integer::sum) >= 0;
  }

  /** The file's content: sorted, so that it is the same on every machine and merges well. */
  public String text() {
    StringBuilder text = new StringBuilder(FORMAT + " " + VERSION + "\n# " + COLUMNS + "\n");
    for (Entry entry : entries) {
      text.append(entry).append('\n');
    }
    return text.toString();
  }

  /**
   * Replaces some entries of a file, which need not exist. A malformed file is left as it is.
   *
   * @param replaced tells the old entries that the new ones stand in for
   */
  public static void update(String path, Predicate<Entry> replaced, List<Entry> found) {
    try {
      SharedFile.update(Path.of(path), bytes -> merge(path, bytes, replaced, found));
    } catch (IOException | InvalidPathException e) {
      throw new BadFileException(path, "cannot be written: " + e.getMessage());
    }
  }

  /** The new content of a file, which is the old one, comments and all, if no entry changes. */
  private static byte[] merge(
      String name, byte[] bytes, Predicate<Entry> replaced, List<Entry> found) {
    Baseline old = bytes.length == 0 ? new Baseline(List.of()) : parse(name, bytes);
    List<Entry> merged = new ArrayList<>(old.entries);
    merged.removeIf(replaced);
    merged.addAll(found);
    String text = new Baseline(merged).text();
    return bytes.length > 0 && text.equals(old.text())
        ? bytes
        : text.getBytes(StandardCharsets.UTF_8);
  }
}
