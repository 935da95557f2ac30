package dev.tenure.memory.internal;

import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** In checked mode, catches two threads that are inside one allocator at the same time. */
public final class ThreadGuard {
  private final String allocator;
  private final AtomicReference<@Nullable Thread> inside = new AtomicReference<>();

  /** Creates a guard whose message names the allocator. */
  public ThreadGuard(String allocator) {
    this.allocator = allocator;
  }

  /** Begins a call. Follow it with {@link #exit} in a {@code finally} block. */
  public void enter() {
    if (Checked.ON) {
      Thread other = inside.compareAndExchange(null, Thread.currentThread());
      if (other != null) {
        throw new IllegalStateException(
            "%s is not thread-safe, but thread '%s' called it while thread '%s' was inside"
                .formatted(allocator, Thread.currentThread().getName(), other.getName()));
      }
    }
  }

  /** Ends a call. */
  public void exit() {
    if (Checked.ON) {
      inside.set(null);
    }
  }
}
