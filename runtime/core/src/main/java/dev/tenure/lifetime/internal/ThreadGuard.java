package dev.tenure.lifetime.internal;

import org.jspecify.annotations.Nullable;

/**
 * In checked mode, throws when two threads change one allocator at the same moment. Handing an
 * allocator from one thread to another is fine.
 *
 * <p>The methods are static so that, when checked mode is off, not even a null test is left. If the
 * code between them may throw, call {@link #exit} in a {@code finally} block.
 */
public final class ThreadGuard {
  /** Whether the JVM was started with {@code -Dtenure.checked=true}. */
  public static final boolean CHECKED = Boolean.getBoolean("tenure.checked");

  private volatile @Nullable Thread user;

  /** Starts a change of the allocator with this name. */
  public static void enter(ThreadGuard guard, String allocator) {
    if (CHECKED) {
      guard.acquire(allocator);
    }
  }

  /** Ends a change. */
  public static void exit(ThreadGuard guard) {
    if (CHECKED) {
      guard.user = null;
    }
  }

  private synchronized void acquire(String allocator) {
    Thread self = Thread.currentThread();
    Thread other = user;
    // The thread finds itself if an Error, such as a stack overflow, cut its last change short.
    if (other != null && !other.equals(self)) {
      throw new IllegalStateException(
          allocator
              + " is not thread-safe, but the threads '"
              + self.getName()
              + "' and '"
              + other.getName()
              + "' use it at once");
    }
    user = self;
  }
}
