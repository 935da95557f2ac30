package dev.tenure.memory.internal;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;

/** One block of native memory that any thread may touch, and that throws once it is closed. */
public final class OwnedMemory implements AutoCloseable {
  /** What the start of every block, allocated or mapped, is a multiple of. */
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

  /** The first offset from this one on whose address in a whole block is aligned. */
  public static long align(MemorySegment block, long offset, long alignment) {
    // With a constant alignment only one side is left, and the first needs no address.
    return alignment <= BASE_ALIGNMENT
        ? (offset + alignment - 1) & -alignment
        : offset + Sizes.padding(block.address() + offset, alignment);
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
