package dev.tenure.heap;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static org.assertj.core.api.Assertions.assertThat;

import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Random;
import java.util.TreeMap;

/** Drives a heap at random, and holds it to a map of the ranges that are live. */
final class HeapModel {
  private record Live(MemorySegment block, MemorySegment expected) {}

  private final Heap heap;
  private final boolean byAddress;
  private final Random random;
  private final List<Live> live = new ArrayList<>();
  private final NavigableMap<Long, Long> endByStart = new TreeMap<>();
  private long liveBytes;
  private long peakBytes;
  private long allocations;
  private long failures;

  HeapModel(Heap heap, long seed) {
    byAddress = !(heap instanceof BySizeHeap);
    this.heap = heap;
    random = new Random(seed);
  }

  void run(int steps) {
    for (int step = 0; step < steps; step++) {
      if (live.isEmpty() || random.nextInt(100) < 60) {
        allocate();
      } else {
        free(random.nextInt(live.size()));
      }
      assertThat(heap.stats())
          .isEqualTo(
              new HeapStats(
                  liveBytes, peakBytes, allocations, allocations - live.size(), failures));
    }
  }

  void freeAll() {
    while (!live.isEmpty()) {
      free(random.nextInt(live.size()));
    }
  }

  private void allocate() {
    byte[] content = new byte[random.nextInt(2 << random.nextInt(10))];
    long alignment = 1L << random.nextInt(random.nextInt(5) == 0 ? 11 : 5);
    MemorySegment block = heap.allocate(content.length, alignment);
    if (block == null) {
      failures++;
      return;
    }
    assertThat(block.address() % alignment).isZero();
    assertThat(block.byteSize()).isEqualTo(content.length);
    long end = block.address() + Math.max(1, content.length);
    Map.Entry<Long, Long> before = endByStart.lowerEntry(end);
    assertThat(before == null || before.getValue() <= block.address()).as("no overlap").isTrue();

    random.nextBytes(content);
    block.copyFrom(MemorySegment.ofArray(content));
    endByStart.put(block.address(), end);
    live.add(new Live(block, MemorySegment.ofArray(content)));
    allocations++;
    liveBytes += content.length;
    peakBytes = Math.max(peakBytes, liveBytes);
  }

  private void free(int index) {
    Live gone = live.remove(index);
    MemorySegment block = gone.block();
    assertThat(block.toArray(JAVA_BYTE)).isEqualTo(gone.expected().toArray(JAVA_BYTE));
    MemorySegment named =
        byAddress && random.nextBoolean() ? MemorySegment.ofAddress(block.address()) : block;
    assertThat(heap.sizeOf(named)).isEqualTo(block.byteSize());
    heap.free(named);
    endByStart.remove(block.address());
    liveBytes -= block.byteSize();
  }
}
