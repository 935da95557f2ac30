package dev.tenure.scan.sources;

import java.io.File;
import java.nio.file.Path;

/** A Java file of the project, read into memory. */
public final class SourceFile {
  private final Path path;
  private final Path relative;
  private final String text;
  private final Outline outline;

  SourceFile(Path path, Path relative, String text, Outline outline) {
    this.path = path;
    this.relative = relative;
    this.text = text;
    this.outline = outline;
  }

  /** The path as the user would type it: it starts with the scanned folder. */
  public Path path() {
    return path;
  }

  /** The path within the scanned folder, with forward slashes. */
  public String name() {
    return relative.toString().replace(File.separatorChar, '/');
  }

  /** As a baseline names the file: {@code com/acme/Renderer.java}. */
  public String nameInPackage() {
    return outline.qualify("").replace('.', '/') + path.getFileName();
  }

  public String text() {
    return text;
  }

  public Outline outline() {
    return outline;
  }

  /** The folder in which the file's package begins, within the scanned folder. */
  Path root() {
    Path root = folderOf(relative);
    String[] packages = outline.packageName().split("\\.", -1);
    for (int i = packages.length - 1; i >= 0 && root.endsWith(packages[i]); i--) {
      root = folderOf(root);
    }
    return root;
  }

  private static Path folderOf(Path path) {
    Path parent = path.getParent();
    return parent == null ? Path.of("") : parent;
  }

  @Override
  public String toString() {
    return path.toString();
  }
}
