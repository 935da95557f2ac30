package dev.tenure.heap;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenure.lifetime.ExhaustedException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledIfSystemProperty;

/** What is particular to each heap. */
class HeapsTest {
  private final Heap system = Heaps.system();

  @AfterEach
  void closeSystem() {
    system.close();
  }

  @Test
  void systemOverAndSizedHonourAnyAlignment() {
    try (Heap over = Heaps.over(system.allocateOrThrow(1 << 20).asSlice(1));
        Heap sized = Heaps.sized(system)) {
      for (long alignment = 1; alignment <= 1 << 18; alignment *= 2) {
        for (Heap heap : List.of(system, over, sized)) {
          assertThat(heap.allocateOrThrow(3, alignment).address() % alignment).isZero();
        }
      }
    }
  }

  @Test
  @SuppressWarnings("restricted")
  void overNeverTouchesItsRegion() {
    // Nothing is mapped here, as with offsets into a GPU's memory.
    try (Heap heap = Heaps.over(MemorySegment.NULL.reinterpret(1L << 40));
        Heap fixed = Heaps.fixedBlocks(heap, 1L << 33, 4)) {
      MemorySegment block = fixed.allocateOrThrow(1L << 33);
      assertThat(block.address()).isZero();
      assertThat(heap.allocateOrThrow(1L << 39).address()).isEqualTo(1L << 35);
      assertThat(fixed.sizeOf(block)).isEqualTo(1L << 33);
      fixed.free(block);
    }
  }

  @Test
  void overFillsEveryHoleThatFitsExactly() {
    try (Heap heap = Heaps.over(system.allocateOrThrow(100 * 1040))) {
      List<MemorySegment> blocks =
          IntStream.range(0, 100).mapToObj(_ -> heap.allocateOrThrow(1040)).toList();
      IntStream.range(0, 50).forEach(i -> heap.free(blocks.get(2 * i)));
      assertThat(heap.allocate(1041)).isNull();
      heap.free(blocks.get(1));
      assertThat(heap.allocateOrThrow(3 * 1040).address()).isEqualTo(blocks.get(0).address());
      IntStream.range(0, 48).forEach(_ -> heap.allocateOrThrow(1040));
      assertThat(heap.allocate(0)).isNull();
    }
  }

  @Test
  void fixedBlocksReusesBlocksAndRefusesWhatItCannotHonour() {
    try (Heap heap = Heaps.fixedBlocks(system, 64, 2)) {
      assertThat(heap.allocate(65)).isNull();
      assertThat(heap.allocate(8, 128)).isNull();
      assertThat(system.stats().allocations()).isZero();
      MemorySegment first = heap.allocateOrThrow(64, 64);
      heap.allocateOrThrow(1);
      heap.free(first);
      assertThat(heap.allocateOrThrow(5).address()).isEqualTo(first.address());
      assertThat(system.stats().liveBytes()).isEqualTo(128);
      heap.allocateOrThrow(5);
      assertThat(system.stats().liveBytes()).isEqualTo(256);
    }
  }

  @Test
  void layersOnOneParentEachGiveBackOnlyTheirOwn() {
    try (Heap fixed = Heaps.fixedBlocks(system, 32, 4);
        Heap staying = Heaps.budget(fixed, 100)) {
      MemorySegment direct = fixed.allocateOrThrow(1);
      MemorySegment kept = staying.allocateOrThrow(2);
      try (Heap going = Heaps.bySize(32, fixed, system)) {
        going.allocateOrThrow(4);
        assertThatIllegalStateException().isThrownBy(() -> going.free(kept));
        assertThatIllegalStateException().isThrownBy(() -> going.sizeOf(direct));
      }
      assertThat(fixed.stats()).isEqualTo(new HeapStats(3, 7, 3, 1, 0));
      staying.free(kept);
      fixed.free(direct);
    }
  }

  @Test
  void aBlockFreedThroughASizeClassServesOtherUsersOfItsHeap() {
    try (Heap tight = Heaps.budget(system, 64);
        Heap fixed = Heaps.fixedBlocks(tight, 32, 2);
        Heap heap = Heaps.bySize(32, fixed, system)) {
      heap.allocateOrThrow(1);
      heap.free(heap.allocateOrThrow(2));
      MemorySegment again = heap.allocateOrThrow(3);
      assertThat(fixed.sizeOf(again)).isEqualTo(3);
      heap.free(again);
      assertThat(fixed.allocateOrThrow(4).address()).isEqualTo(again.address());
      assertThat(heap.allocate(5)).isNull();
      assertThat(fixed.stats()).isEqualTo(new HeapStats(5, 5, 4, 2, 1));
    }
  }

  @Test
  @SuppressWarnings("MustBeClosedChecker")
  void cachedBlocksDieWithTheirRegionAndAreNotLentAfterTheirHeapIsClosed() {
    Arena arena = Arena.ofShared();
    try (Heap region = Heaps.over(arena.allocate(4096))) {
      Heap fixed = Heaps.fixedBlocks(region, 32, 4);
      Heap heap = Heaps.bySize(32, fixed, system);
      heap.free(heap.allocateOrThrow(8));
      MemorySegment reused = heap.allocateOrThrow(8);
      heap.free(heap.allocateOrThrow(8));
      arena.close();
      assertThatIllegalStateException().isThrownBy(() -> reused.get(JAVA_INT, 0));
      fixed.close();
      assertThatIllegalStateException().isThrownBy(() -> heap.allocate(8));
      heap.close();
      assertThat(fixed.stats().liveBlocks()).isZero();
    }
  }

  @Test
  @DisabledIfSystemProperty(named = "tenure.checked", matches = "true")
  void aCachingSizeClassAsksForSizedWhenGivenAnAddressAlone() {
    try (Heap fixed = Heaps.fixedBlocks(system, 32, 4);
        Heap heap = Heaps.bySize(32, fixed, system)) {
      MemorySegment block = heap.allocateOrThrow(8);
      assertThatIllegalStateException()
          .isThrownBy(() -> heap.free(MemorySegment.ofAddress(block.address())))
          .withMessageContaining("Heaps.sized");
      heap.free(block);
    }
  }

  @Test
  void bySizeSendsTheThresholdItselfToTheSmallHeap() {
    try (Heap a = Heaps.sized(system);
        Heap b = Heaps.sized(system);
        Heap c = Heaps.sized(system);
        Heap inner = Heaps.bySize(50_000, b, c);
        Heap heap = Heaps.bySize(48, a, inner)) {
      for (long bytes : new long[] {0, 48, 49, 50_000, 50_001}) {
        heap.allocateOrThrow(bytes);
      }
      assertThat(List.of(a, b, c))
          .extracting(part -> part.stats().liveBytes())
          .containsExactly(48L, 50_049L, 50_001L);
    }
  }

  @Test
  void fallbackTurnsToTheSecondOnlyWhenABudgetIsSpent() {
    try (Heap first = Heaps.budget(system, 100);
        Heap heap = Heaps.fallback(first, system)) {
      MemorySegment all = heap.allocateOrThrow(100);
      heap.allocateOrThrow(1);
      assertThatThrownBy(() -> first.allocateOrThrow(7))
          .isInstanceOf(ExhaustedException.class)
          .hasMessageContainingAll("Heaps.budget", "100 of 100", "7 bytes");
      heap.free(all);
      heap.allocateOrThrow(30);
      assertThat(first.stats()).isEqualTo(new HeapStats(30, 100, 2, 1, 2));
    }
  }

  @Test
  void lockedServesManyThreads() {
    try (Heap fixed = Heaps.fixedBlocks(system, 16, 4);
        Heap heap = Heaps.locked(fixed)) {
      IntStream.range(0, 4000)
          .parallel()
          .forEach(
              i -> {
                MemorySegment block = heap.allocateOrThrow(4);
                block.set(JAVA_INT, 0, i);
                assertThat(block.get(JAVA_INT, 0)).isEqualTo(i);
                heap.free(block);
              });
      assertThat(heap.stats().frees()).isEqualTo(4000).isEqualTo(fixed.stats().allocations());
    }
  }

  @Test
  void leakCheckedSaysWhereLiveBlocksWereAllocated() {
    Heap heap = Heaps.leakChecked(system);
    heap.free(heap.allocateOrThrow(1));
    for (int i = 0; i < 2; i++) {
      loadMesh(heap);
    }
    assertThatIllegalStateException()
        .isThrownBy(heap::close)
        .withMessageContaining(
            "2 blocks (80 bytes) allocated\n    at dev.tenure.heap.HeapsTest.loadMesh(");
    assertThat(system.stats().liveBlocks()).isZero();
    heap.close();
  }

  @Test
  void aUsersLayerTakesAFewLines() {
    class Zeroing extends HeapLayer {
      Zeroing(Heap parent) {
        super(parent);
      }

      @Override
      public MemorySegment allocate(long bytes, long alignment) {
        MemorySegment block = super.allocate(bytes, alignment);
        return block == null ? null : block.fill((byte) 0);
      }
    }
    try (Heap dirty = Heaps.over(system.allocateOrThrow(64).fill((byte) 1))) {
      try (Heap heap = new Zeroing(dirty)) {
        assertThat(heap.allocateOrThrow(8).toArray(JAVA_INT)).containsOnly(0);
      }
      assertThat(dirty.stats().frees()).isEqualTo(1);
    }
  }

  @Test
  void badArgumentsAreQuoted() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Heaps.fixedBlocks(system, 1L << 39, Integer.MAX_VALUE))
        .withMessageContaining("2147483647");
    assertThatIllegalArgumentException().isThrownBy(() -> Heaps.fixedBlocks(system, -1, 1));
    assertThatIllegalArgumentException().isThrownBy(() -> Heaps.fixedBlocks(system, 8, 0));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Heaps.fixedBlocks(system, Long.MAX_VALUE, 2));
    assertThatIllegalArgumentException().isThrownBy(() -> Heaps.budget(system, -1));
    assertThatIllegalArgumentException().isThrownBy(() -> Heaps.bySize(-1, system, system));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Heaps.over(MemorySegment.ofArray(new long[8])));
    try (Heap empty = Heaps.over(Arena.ofAuto().allocate(0))) {
      assertThat(empty.allocate(1)).isNull();
    }
  }

  private static void loadMesh(Heap heap) {
    heap.allocateOrThrow(40);
  }
}
