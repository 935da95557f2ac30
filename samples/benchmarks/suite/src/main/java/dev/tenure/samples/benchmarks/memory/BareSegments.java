package dev.tenure.samples.benchmarks.memory;

import dev.tenure.lifetime.BorrowedFrom;
import dev.tenure.samples.benchmarks.harness.Scene;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;

/**
 * No allocator at all: each key has a place of its own. What remains is the cost of making, keeping
 * and reading a segment for each block, which no heap that returns segments can avoid.
 */
final class BareSegments extends HeapWork {
  private final Arena arena = Arena.ofConfined();
  private final MemorySegment memory;

  @BorrowedFrom("arena")
  private final MemorySegment[] live;

  private long lastFreed;

  BareSegments(Scene scene) {
    super(scene);
    memory = arena.allocate((long) scene.objects() * (MAX_BYTES + 64));
    live = new MemorySegment[scene.objects()];
    for (int key = 0; key < live.length; key++) {
      // Spaced a line more than a power of two apart, so that they share no cache set.
      live[key] = memory.asSlice(key * (MAX_BYTES + 64L));
      free(key);
      allocate(key, firstSizeOf(key));
    }
  }

  @Override
  void allocate(int key, int bytes) {
    MemorySegment block = memory.asSlice(lastFreed - memory.address(), bytes);
    block.set(ValueLayout.JAVA_INT_UNALIGNED, 0, bytes);
    live[key] = block;
  }

  @Override
  void free(int key) {
    lastFreed = live[key].address();
  }

  @Override
  int firstIntOf(int key) {
    return live[key].get(ValueLayout.JAVA_INT_UNALIGNED, 0);
  }

  @Override
  public void close() {
    arena.close();
  }
}
