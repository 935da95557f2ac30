package dev.tenure.checks.models;

/** A file was written for a later release of Tenure. */
public final class NewerVersionException extends BadFileException {
  private static final long serialVersionUID = 1L;

  NewerVersionException(String file, int line, String cause) {
    super(file, line, cause);
  }
}
