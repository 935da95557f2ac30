package dev.tenure.checks.testing;

import javax.tools.Diagnostic;

/**
 * One diagnostic of javac.
 *
 * @param file the source's path below the source root; empty if it has no source
 * @param check the name in brackets that starts the message; empty for javac's own diagnostics
 */
public record Finding(
    String file, int line, String check, Diagnostic.Kind severity, String message) {
  public boolean isError() {
    return severity == Diagnostic.Kind.ERROR;
  }

  @Override
  public String toString() {
    return file + ":" + line + ": " + message;
  }
}
