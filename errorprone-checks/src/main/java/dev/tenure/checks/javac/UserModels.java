package dev.tenure.checks.javac;

import dev.tenure.checks.models.BadFileException;
import dev.tenure.checks.models.ModelParser;
import dev.tenure.checks.models.NewerVersionException;
import dev.tenure.checks.models.TypeEntry;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Enumeration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import javax.tools.JavaFileManager;

/** The models that an option names, then those under {@code META-INF/tenure/} on javac's paths. */
final class UserModels {
  private static final String FOLDER = "META-INF/tenure/";

  private final Notices notices;
  private final List<TypeEntry> entries = new ArrayList<>();
  private final List<TypeEntry> named = new ArrayList<>();

  /** The user can mend these too. A jar's may be meant for other versions of a library. */
  private final List<TypeEntry> inFolders = new ArrayList<>();

  private final Set<ByteBuffer> contents = new HashSet<>();

  UserModels(Settings settings, JavaFileManager files, Notices notices) {
    this.notices = notices;
    for (String file : settings.models()) {
      named.addAll(ModelParser.read(file));
    }
    entries.addAll(named);
    for (Path root : ModelRoots.of(files, settings.searchPath())) {
      try {
        if (Files.isDirectory(root.resolve(FOLDER))) {
          readFolder(root.resolve(FOLDER));
        } else if (Files.isRegularFile(root)) {
          readJar(root);
        }
      } catch (IOException e) {
        throw new BadFileException(root.toString(), "cannot be read: " + e.getMessage());
      }
    }
  }

  List<TypeEntry> entries() {
    return entries;
  }

  /** Reports the entries that the user can mend and that have no effect. */
  void requireMatches(Catalog catalog) {
    ModelMatches matches = new ModelMatches(catalog, notices);
    for (TypeEntry entry : named) {
      matches.check(entry, true);
    }
    for (TypeEntry entry : inFolders) {
      matches.check(entry, false);
    }
  }

  /** Hidden files are left by editors, and by macOS as {@code ._x.model}. */
  private static boolean isModel(String name) {
    return name.endsWith(".model") && !name.startsWith(".") && !name.contains("/");
  }

  private void readFolder(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      for (Path file : files.sorted().toList()) {
        if (isModel(file.getFileName().toString()) && Files.isRegularFile(file)) {
          inFolders.addAll(add(file.toString(), Files.readAllBytes(file)));
        }
      }
    }
  }

  // javac's own index of a jar leaves out META-INF, since that is no package name.
  private void readJar(Path jar) throws IOException {
    Map<String, byte[]> found = new TreeMap<>();
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      for (Enumeration<? extends ZipEntry> all = zip.entries(); all.hasMoreElements(); ) {
        ZipEntry entry = all.nextElement();
        String name = entry.getName();
        if (name.startsWith(FOLDER) && isModel(name.substring(FOLDER.length()))) {
          try (InputStream in = zip.getInputStream(entry)) {
            found.put(jar + "!/" + name, in.readAllBytes());
          }
        }
      }
    } catch (ZipException notAJar) {
      // Build tools put other files on these paths too, and javac reports a damaged jar itself.
      return;
    }
    found.forEach(this::add);
  }

  /** Adds a model, unless it has come by another path already or is for a later release. */
  private List<TypeEntry> add(String name, byte[] bytes) {
    if (!contents.add(ByteBuffer.wrap(bytes))) {
      return List.of();
    }
    try {
      List<TypeEntry> added = ModelParser.parse(name, bytes);
      entries.addAll(added);
      return added;
    } catch (NewerVersionException e) {
      notices.warn(e.getMessage() + ", so it skips this model");
      return List.of();
    }
  }
}
