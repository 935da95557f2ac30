package dev.tenure.handle;

/** Thrown when a handle that must be valid is null, was freed, or was never issued. */
public final class StaleHandleException extends IllegalStateException {
  private static final long serialVersionUID = 1L;

  /** Creates an exception whose message names the handle and its allocator. */
  public StaleHandleException(String message) {
    super(message);
  }
}
