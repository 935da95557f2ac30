package dev.tenure.scan.builds;

import dev.tenure.scan.sources.TextFiles;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tomlj.Toml;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlTable;

/** Reads the libraries of a Gradle version catalog. */
final class VersionCatalog {
  private VersionCatalog() {}

  static void read(Path file, Declarations found) {
    TomlParseResult catalog = Toml.parse(TextFiles.read(file));
    if (catalog.hasErrors()) {
      found.addMalformed(file);
    }
    if (!(catalog.get("libraries") instanceof TomlTable libraries)) {
      return;
    }
    for (String alias : libraries.keySet()) {
      String[] parts = notationOf(libraries.get(List.of(alias)), catalog).split(":", -1);
      if (parts.length >= 2) {
        Coordinate library = new Coordinate(parts[0], parts[1], parts.length > 2 ? parts[2] : "");
        if (library.artifact().endsWith("-bom")) {
          found.addPlatform(library);
        } else {
          found.addLibrary(library);
        }
      }
    }
  }

  /** An entry as {@code group:artifact:version}. */
  private static String notationOf(@Nullable Object entry, TomlTable catalog) {
    if (!(entry instanceof TomlTable table)) {
      return String.valueOf(entry);
    }
    Object module = table.get("module");
    if (module == null && table.contains("group") && table.contains("name")) {
      module = table.get("group") + ":" + table.get("name");
    }
    Object version = table.get("version");
    if (version instanceof TomlTable rich && rich.get("ref") instanceof String name) {
      version = catalog.get(List.of("versions", name));
    }
    return module == null ? "" : module + ":" + versionOf(version);
  }

  private static String versionOf(@Nullable Object version) {
    if (version instanceof TomlTable rich) {
      for (String key : List.of("prefer", "require", "strictly")) {
        if (rich.get(key) instanceof String value) {
          return value;
        }
      }
    }
    return version instanceof String plain ? plain : "";
  }
}
