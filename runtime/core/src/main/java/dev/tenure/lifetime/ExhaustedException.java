package dev.tenure.lifetime;

/**
 * Thrown by the {@code OrThrow} methods when an allocator has no room. The allocator is unchanged.
 */
public final class ExhaustedException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** Creates an exception whose message names the allocator, the request and the room left. */
  public ExhaustedException(String message) {
    super(message);
  }
}
