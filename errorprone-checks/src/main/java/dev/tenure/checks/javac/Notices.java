package dev.tenure.checks.javac;

import com.sun.tools.javac.util.JCDiagnostic;
import com.sun.tools.javac.util.Log;

/** Tells the user of faults that no source file is to blame for, and that stop nothing. */
public final class Notices {
  private final Log log;

  Notices(Log log) {
    this.log = log;
  }

  public void warn(String message) {
    log.warning(new JCDiagnostic.Warning("compiler", "proc.messager", "[Tenure] " + message));
  }

  /** For what may be as it should be. Unlike a warning, it passes {@code -Werror}. */
  public void note(String message) {
    log.note(new JCDiagnostic.Note("compiler", "proc.messager", "[Tenure] " + message));
  }
}
