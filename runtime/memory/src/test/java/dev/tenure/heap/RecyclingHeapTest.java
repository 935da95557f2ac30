package dev.tenure.heap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatIndexOutOfBoundsException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenure.lifetime.ExhaustedException;
import dev.tenure.memory.MemoryBlock;
import dev.tenure.memory.MemoryCursor;
import java.lang.foreign.Arena;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Random;
import java.util.TreeMap;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

class RecyclingHeapTest {
  @Property(seed = "1", tries = 300)
  void aClassHoldsItsRequestAndWastesLittle(
      @ForAll @LongRange(max = SizeClasses.MAX_BYTES) long bytes,
      @ForAll @IntRange(max = 12) int alignmentBits) {
    int aligned = SizeClasses.of(bytes, 1L << alignmentBits);
    assertThat(aligned).isLessThan(SizeClasses.COUNT);
    assertThat(SizeClasses.bytesOf(aligned)).isGreaterThanOrEqualTo(bytes);
    assertThat(SizeClasses.alignmentOf(aligned)).isGreaterThanOrEqualTo(1L << alignmentBits);
    assertThat(SizeClasses.bytesOf(SizeClasses.of(bytes, 1)) - bytes)
        .isLessThanOrEqualTo(Math.max(16, bytes / 8));
  }

  @Property(seed = "2", tries = 5)
  void liveBlocksNeverOverlapAndEverythingGoesBack(@ForAll long seed) {
    Random random = new Random(seed);
    List<MemoryBlock> live = new ArrayList<>();
    NavigableMap<Long, Long> endByStart = new TreeMap<>();
    try (Heap region = Heaps.over(Arena.ofAuto().allocate(100_000));
        RecyclingHeap heap = Heaps.recycling(region)) {
      for (int step = 0; step < 800; step++) {
        if (!live.isEmpty() && random.nextInt(100) < 40) {
          MemoryBlock gone = live.remove(random.nextInt(live.size()));
          endByStart.remove(gone.address());
          heap.free(gone);
          continue;
        }
        long bytes = random.nextInt(2 << random.nextInt(13));
        long alignment = 1L << random.nextInt(9);
        MemoryBlock block = heap.allocate(bytes, alignment);
        if (block != null) {
          assertThat(block.byteSize()).isEqualTo(bytes);
          assertThat(block.address() % alignment).isZero();
          long end = block.address() + Math.max(1, bytes);
          Map.Entry<Long, Long> before = endByStart.lowerEntry(end);
          assertThat(before == null || before.getValue() <= block.address()).isTrue();
          endByStart.put(block.address(), end);
          live.add(block);
        }
      }
      assertThat(heap.stats().failures()).isPositive();
      assertThat(heap.stats().liveBlocks()).isEqualTo(live.size());
      assertThat(heap.stats().liveBytes())
          .isEqualTo(live.stream().mapToLong(MemoryBlock::byteSize).sum());
      live.forEach(heap::free);
      heap.trim();
      assertThat(region.stats().liveBlocks()).isZero();
    }
  }

  @Test
  void spareBlocksOfOneSizeMakeRoomForAnother() {
    try (Heap region = Heaps.over(Arena.ofAuto().allocate(4096, 4096));
        RecyclingHeap heap = Heaps.recycling(region)) {
      MemoryBlock small = heap.allocateOrThrow(16);
      assertThatThrownBy(() -> heap.allocateOrThrow(4096)).isInstanceOf(ExhaustedException.class);
      heap.free(small);
      assertThat(heap.allocateOrThrow(4096).byteSize()).isEqualTo(4096);
    }
  }

  @Test
  void badRequestsAndBadFreesChangeNothing() {
    StrictParent parent = new StrictParent();
    try (RecyclingHeap heap = Heaps.recycling(parent);
        RecyclingHeap other = Heaps.recycling(parent)) {
      MemoryBlock block = heap.allocateOrThrow(6);
      assertThatIndexOutOfBoundsException().isThrownBy(() -> block.getInt(4));
      assertThatIllegalArgumentException().isThrownBy(() -> heap.allocate(-1));
      assertThat(heap.allocate(Long.MAX_VALUE)).isNull();
      assertThat(heap.allocate(1, 8192)).isNull();
      assertThatIllegalStateException().isThrownBy(() -> other.free(block));
      assertThatIllegalStateException()
          .isThrownBy(() -> heap.free(new MemoryCursor().over(block, 0, 6)));
      heap.free(block);
      assertThatIllegalStateException()
          .isThrownBy(() -> heap.free(block))
          .withMessageContainingAll("Heaps.recycling", "freed already");
      assertThatIllegalStateException().isThrownBy(() -> block.getInt(0));
      assertThat(heap.stats()).isEqualTo(new HeapStats(0, 6, 1, 1, 2));
    }
    assertThat(parent.liveBlocks()).isZero();
  }

  @Test
  void closingEndsEveryBlock() {
    try (Heap system = Heaps.system()) {
      RecyclingHeap heap = Heaps.recycling(system);
      MemoryBlock block = heap.allocateOrThrow(8);
      heap.close();
      heap.close();
      assertThat(system.stats().liveBlocks()).isZero();
      assertThatIllegalStateException().isThrownBy(() -> block.getInt(0));
      assertThatIllegalStateException()
          .isThrownBy(() -> heap.allocate(8))
          .withMessageContaining("closed");
      assertThatIllegalStateException()
          .isThrownBy(() -> heap.free(block))
          .withMessageContaining("closed");
    }
  }

  @Test
  @EnabledIfSystemProperty(named = "tenure.checked", matches = "true")
  void inCheckedModeReuseRevivesNoBlock() {
    try (Heap system = Heaps.system();
        RecyclingHeap heap = Heaps.recycling(system)) {
      MemoryBlock stale = heap.allocateOrThrow(8);
      MemoryBlock part = new MemoryCursor().over(stale, 4, 4);
      heap.free(stale);
      heap.allocateOrThrow(8).setInt(0, 1);
      assertThatIllegalStateException().isThrownBy(() -> stale.getInt(0));
      assertThatIllegalStateException().isThrownBy(() -> part.getInt(0));
      assertThatIllegalStateException().isThrownBy(() -> heap.free(stale));
    }
  }
}
