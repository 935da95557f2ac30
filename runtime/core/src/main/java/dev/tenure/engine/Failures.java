package dev.tenure.engine;

import org.jspecify.annotations.Nullable;

/** Lets a series of steps finish, then throws the first failure with the others suppressed. */
final class Failures {
  interface Step {
    void run() throws Exception;
  }

  private @Nullable Throwable first;

  /** Runs a step of {@code subject} and tells whether it succeeded. */
  @SuppressWarnings("ReferenceEquality") // An exception cannot suppress itself.
  boolean attempt(Object subject, Step step) {
    try {
      step.run();
      return true;
    } catch (Throwable thrown) {
      if (thrown instanceof InterruptedException) {
        Thread.currentThread().interrupt();
      }
      Throwable failure =
          thrown instanceof RuntimeException || thrown instanceof Error
              ? thrown
              : new IllegalStateException(
                  subject.getClass().getName() + " failed: " + thrown, thrown);
      if (first == null) {
        first = failure;
      } else if (first != failure) {
        first.addSuppressed(failure);
      }
      return false;
    }
  }

  boolean any() {
    return first != null;
  }

  void throwIfAny() {
    if (first instanceof Error error) {
      throw error;
    }
    if (first instanceof RuntimeException exception) {
      throw exception;
    }
  }
}
