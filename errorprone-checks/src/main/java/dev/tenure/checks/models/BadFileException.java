package dev.tenure.checks.models;

/** A file that the user named cannot be used. The message gives the file, line and cause. */
public sealed class BadFileException extends RuntimeException permits NewerVersionException {
  private static final long serialVersionUID = 1L;

  public BadFileException(String file, int line, String cause) {
    super(file + ":" + line + ": " + cause);
  }

  public BadFileException(String file, String cause) {
    super(file + ": " + cause);
  }
}
