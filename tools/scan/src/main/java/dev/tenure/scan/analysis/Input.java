package dev.tenure.scan.analysis;

import dev.tenure.scan.sources.SourceFile;
import javax.tools.SimpleJavaFileObject;

/** A source file as javac reads it. */
final class Input extends SimpleJavaFileObject {
  private final SourceFile file;

  Input(SourceFile file) {
    super(file.path().toUri(), Kind.SOURCE);
    this.file = file;
  }

  @Override
  public CharSequence getCharContent(boolean ignoreEncodingErrors) {
    return file.text();
  }
}
