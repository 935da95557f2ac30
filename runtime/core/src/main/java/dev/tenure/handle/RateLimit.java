package dev.tenure.handle;

/** Lets a warning through once in ten seconds, so that a fault in each frame floods no log. */
final class RateLimit {
  private static final long INTERVAL_NANOS = 10_000_000_000L;

  private long last = System.nanoTime() - INTERVAL_NANOS;

  boolean allows() {
    long now = System.nanoTime();
    if (now - last < INTERVAL_NANOS) {
      return false;
    }
    last = now;
    return true;
  }
}
