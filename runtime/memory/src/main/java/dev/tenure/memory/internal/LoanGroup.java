package dev.tenure.memory.internal;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.ref.Reference;
import org.jspecify.annotations.Nullable;

/**
 * In checked mode, loans that are reclaimed together and that any thread may touch until then.
 *
 * <p>They share one arena. It is made at the first loan, because closing it stops every thread.
 */
public final class LoanGroup {
  private @Nullable Arena arena;

  /** Creates an empty group. */
  public LoanGroup() {}

  /** The same memory, in a segment that throws after the next {@link #reclaim}. */
  public MemorySegment lend(MemorySegment segment) {
    return Checked.ON ? rescope(segment) : segment;
  }

  /** Ends every loan so far. The group can lend again. */
  public void reclaim() {
    if (Checked.ON) {
      closeArena();
    }
  }

  @SuppressWarnings({"restricted", "MustBeClosedChecker", "ReachabilityFenceUsage"})
  private synchronized MemorySegment rescope(MemorySegment segment) {
    if (arena == null) {
      arena = Arena.ofShared();
    }
    // The action keeps the original reachable, in case the garbage collector manages its memory.
    return segment.reinterpret(arena, _ -> Reference.reachabilityFence(segment));
  }

  private synchronized void closeArena() {
    if (arena != null) {
      arena.close();
      arena = null;
    }
  }
}
