package dev.tenure.scan.sources;

import java.util.List;
import java.util.Set;

/**
 * What the words of a source file tell before it is compiled.
 *
 * @param packageName empty for the default package
 * @param imports as they are written, with no final {@code .*}
 * @param classes the simple names of the top-level classes
 * @param words every identifier in the file
 */
public record Outline(
    String packageName, List<String> imports, List<String> classes, Set<String> words) {
  /** The qualified name of a class in this file's package. */
  public String qualify(String simpleName) {
    return packageName.isEmpty() ? simpleName : packageName + "." + simpleName;
  }
}
