package dev.tenure.scan.libraries;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.zip.ZipFile;

/** The packages that have a class in the sources or in a jar. */
final class Packages {
  private final Set<String> names = new HashSet<>();

  void add(String name) {
    names.add(name);
  }

  /** Adds those of a jar, and tells whether it could be read. */
  boolean addAllIn(Path jar) {
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      zip.stream()
          .map(entry -> entry.getName())
          .filter(name -> name.endsWith(".class") && name.contains("/"))
          .forEach(name -> names.add(name.substring(0, name.lastIndexOf('/')).replace('/', '.')));
      return true;
    } catch (IOException e) {
      return false;
    }
  }

  boolean contains(String name) {
    return names.contains(name);
  }

  /** The package of an import: what comes before the first name with a capital. */
  static String of(String imported) {
    for (int dot = imported.indexOf('.'); dot >= 0; dot = imported.indexOf('.', dot + 1)) {
      if (Character.isUpperCase(imported.charAt(dot + 1))) {
        return imported.substring(0, dot);
      }
    }
    return imported;
  }
}
