package dev.tenure.samples.demo;

/** A step of the demo did not do what it set out to show. */
final class StepFailed extends RuntimeException {
  private static final long serialVersionUID = 1;

  StepFailed(String message) {
    super(message);
  }
}
