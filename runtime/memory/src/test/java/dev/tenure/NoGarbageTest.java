package dev.tenure;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.tenure.heap.Heap;
import dev.tenure.heap.Heaps;
import dev.tenure.heap.RecyclingHeap;
import dev.tenure.memory.FrameAllocator;
import dev.tenure.memory.MemoryBlock;
import dev.tenure.memory.MemoryCursor;
import dev.tenure.memory.RingAllocator;
import java.lang.management.ManagementFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledIfSystemProperty;

/** Too few rounds for escape analysis to set in, as the first test shows. */
@DisabledIfSystemProperty(named = "tenure.checked", matches = "true")
class NoGarbageTest {
  private static final int ROUNDS = 1000;

  private final MemoryCursor cursor = new MemoryCursor();

  @Test
  void aSegmentIsGarbageHere() {
    try (var frame = new FrameAllocator()) {
      assertThat(bytesOfARound(() -> frame.allocateOrThrow(8))).isGreaterThanOrEqualTo(16);
    }
  }

  @Test
  void aFramesBlocksScopesAndRefusalsAreNone() {
    try (var frame = new FrameAllocator(64)) {
      Runnable round =
          () -> {
            frame.pushScope();
            MemoryBlock block;
            while ((block = frame.allocate(cursor, 8)) != null) {
              block.setLong(0, 1);
            }
            frame.popScope();
            frame.reset();
          };
      assertThat(bytesOfARound(round)).isZero();
    }
  }

  @Test
  void aRingsBlocksAreNone() {
    try (var ring = new RingAllocator(128)) {
      Runnable round =
          () -> {
            MemoryBlock block;
            while ((block = ring.producer().allocate(cursor, 8)) != null) {
              block.setLong(0, 1);
              ring.producer().publish();
            }
            while (ring.consumer().peek(cursor) != null) {
              ring.consumer().free();
            }
          };
      assertThat(bytesOfARound(round)).isZero();
    }
  }

  @Test
  void recycledBlocksAreNone() {
    try (Heap system = Heaps.system();
        RecyclingHeap heap = Heaps.recycling(system)) {
      Runnable round =
          () -> {
            for (long bytes = 4; bytes < 1 << 20; bytes *= 7) {
              MemoryBlock block = heap.allocateOrThrow(bytes);
              block.setInt(0, 1);
              heap.free(block);
            }
          };
      assertThat(bytesOfARound(round)).isZero();
    }
  }

  /** The first rounds link the JDK's var handles. */
  private static long bytesOfARound(Runnable round) {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    for (int i = 0; i < ROUNDS / 4; i++) {
      round.run();
    }
    long before = threads.getCurrentThreadAllocatedBytes();
    for (int i = 0; i < ROUNDS; i++) {
      round.run();
    }
    return (threads.getCurrentThreadAllocatedBytes() - before) / ROUNDS;
  }
}
