package dev.tenure.lifetime;

/**
 * A mark in a lender. Closing it reclaims every loan that was made since, inner scopes included.
 */
public interface Scope extends AutoCloseable {
  /** Reclaims the loans made since this scope was pushed. Closing again does nothing. */
  @Override
  void close();
}
