package dev.tenure.memory;

import dev.tenure.memory.internal.Checked;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;

/**
 * In checked mode, the records that one end of a ring holds.
 *
 * <p>They are confined to the thread that took them: a shared arena for each record would be a
 * thousand times slower to close.
 */
final class RingLoans {
  private record Held(Thread thread, Arena arena) {}

  private final String end;
  private @Nullable Held held;

  RingLoans(String end) {
    this.end = end;
  }

  /** Throws if another thread could still touch a record, since only it can end that loan. */
  @SuppressWarnings("ReferenceEquality")
  void requireNotHeldElsewhere() {
    if (Checked.ON && held != null && held.thread() != Thread.currentThread()) {
      if (held.thread().isAlive()) {
        throw new IllegalStateException(
            "Thread '%s' still holds a record of the %s, so thread '%s' may not use it"
                .formatted(held.thread().getName(), end, Thread.currentThread().getName()));
      }
      held = null;
    }
  }

  void reclaim() {
    requireNotHeldElsewhere();
    if (Checked.ON && held != null) {
      held.arena().close();
      held = null;
    }
  }

  /** For checked mode alone. Call {@link #requireNotHeldElsewhere} first. */
  @SuppressWarnings({"restricted", "MustBeClosedChecker"}) // Closed by reclaim().
  MemorySegment lend(MemorySegment payload) {
    if (held == null) {
      held = new Held(Thread.currentThread(), Arena.ofConfined());
    }
    return payload.reinterpret(held.arena(), null);
  }
}
