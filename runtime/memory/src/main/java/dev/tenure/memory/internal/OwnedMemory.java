package dev.tenure.memory.internal;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;

/** One block of native memory that any thread may touch, and that throws once it is closed. */
public final class OwnedMemory implements AutoCloseable {
  private static final long BASE_ALIGNMENT = 4096;

  private final Arena arena;
  private final MemorySegment segment;

  /** Takes over a segment and the arena that controls it. */
  public OwnedMemory(Arena arena, MemorySegment segment) {
    this.arena = arena;
    this.segment = segment;
  }

  /** Allocates zeroed memory that starts at a multiple of 4096. */
  @SuppressWarnings("MustBeClosedChecker") // The result closes it; an empty arena holds nothing.
  public static OwnedMemory allocate(long bytes) {
    Sizes.requireNotNegative("capacity", bytes);
    if (bytes > Long.MAX_VALUE - 2 * BASE_ALIGNMENT) {
      // The JDK's own padding would wrap.
      throw new OutOfMemoryError("Unable to allocate " + bytes + " bytes");
    }
    Arena arena = Arena.ofShared();
    return new OwnedMemory(arena, arena.allocate(bytes, BASE_ALIGNMENT));
  }

  /** The whole block. */
  public MemorySegment segment() {
    return segment;
  }

  @Override
  public void close() {
    if (arena.scope().isAlive()) {
      arena.close();
    }
  }
}
