package dev.tenure.checks.flow;

/** A method needs more work than the limits allow. */
public final class TooLargeException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  TooLargeException(String limit) {
    super(limit, null, false, false);
  }
}
