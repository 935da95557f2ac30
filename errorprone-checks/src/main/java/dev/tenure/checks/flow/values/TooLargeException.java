package dev.tenure.checks.flow.values;

/** A method needs more work than the limits allow. */
public final class TooLargeException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public TooLargeException(String limit) {
    super(limit, null, false, false);
  }
}
