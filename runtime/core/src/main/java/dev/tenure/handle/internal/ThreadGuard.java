package dev.tenure.handle.internal;

import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * In checked mode, throws when two threads change one allocator at the same moment. Handing an
 * allocator from one thread to another is fine.
 *
 * <p>The methods are static so that, when checked mode is off, not even a null test is left. Code
 * between them must not throw or call the user's.
 */
public final class ThreadGuard {
  private static final boolean CHECKED = Boolean.getBoolean("tenure.checked");

  private final String allocator;
  private final AtomicReference<@Nullable Thread> user = new AtomicReference<>();

  /** Creates the guard of the allocator with this name. */
  public ThreadGuard(String allocator) {
    this.allocator = allocator;
  }

  /** Starts a change. */
  public static void enter(ThreadGuard guard) {
    if (CHECKED) {
      guard.acquire();
    }
  }

  /** Ends a change. */
  public static void exit(ThreadGuard guard) {
    if (CHECKED) {
      guard.user.set(null);
    }
  }

  private void acquire() {
    Thread self = Thread.currentThread();
    Thread other = user.compareAndExchange(null, self);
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
  }
}
