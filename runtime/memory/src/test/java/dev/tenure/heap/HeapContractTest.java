package dev.tenure.heap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.tenure.heap.HeapStack.Shape;
import java.lang.foreign.MemorySegment;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** What holds for every stack. */
@ParameterizedClass
@EnumSource(Shape.class)
class HeapContractTest {
  private final Heap system = Heaps.system();
  private final HeapStack stack;
  private final Heap heap;

  HeapContractTest(Shape shape) {
    stack = new HeapStack(shape, system);
    heap = stack.top;
  }

  @AfterEach
  void closeHeaps() {
    stack.close();
    system.close();
  }

  @Test
  void sizesThatOverflowAreRefused() {
    assertThat(heap.allocate(Long.MAX_VALUE)).isNull();
    assertThat(heap.allocate(Long.MAX_VALUE - 8, 64)).isNull();
    assertThat(heap.allocate(Long.MAX_VALUE, 1L << 62)).isNull();
    assertThat(heap.allocate(1, 1L << 62)).isNull();
    assertThat(heap.stats()).isEqualTo(new HeapStats(0, 0, 0, 0, 4));
    assertThatIllegalArgumentException().isThrownBy(() -> heap.allocate(-1));
    assertThatIllegalArgumentException().isThrownBy(() -> heap.allocate(8, 24));
  }

  @Test
  void aDoubleOrForeignFreeThrowsAndChangesNothing() {
    MemorySegment kept = heap.allocateOrThrow(32);
    MemorySegment freed = heap.allocateOrThrow(32);
    heap.free(freed);
    // A size class takes an address among its own blocks on trust.
    boolean trusting = heap instanceof BySizeHeap && !Boolean.getBoolean("tenure.checked");
    MemorySegment inside = trusting ? MemorySegment.NULL : kept.asSlice(16);
    // Whether malloc puts a block between two of the class's own differs from run to run.
    MemorySegment foreign =
        trusting ? MemorySegment.ofArray(new byte[32]) : system.allocateOrThrow(32);
    for (MemorySegment bad : new MemorySegment[] {freed, foreign, inside, MemorySegment.NULL}) {
      assertThatIllegalStateException()
          .isThrownBy(() -> heap.free(bad))
          .withMessageStartingWith("Heaps.");
      assertThatIllegalStateException().isThrownBy(() -> heap.sizeOf(bad));
    }
    assertThat(heap.stats()).isEqualTo(new HeapStats(32, 64, 2, 1, 0));
    assertThat(heap.allocateOrThrow(32).address()).isNotEqualTo(heap.allocateOrThrow(32).address());
  }

  @Test
  void aClosedHeapThrowsAndItsParentDoesNot() {
    MemorySegment block = heap.allocateOrThrow(8);
    stack.close();
    assertThat(heap.stats().liveBlocks()).isZero();
    assertThatIllegalStateException().isThrownBy(() -> heap.allocate(8));
    assertThatIllegalStateException().isThrownBy(() -> heap.free(block));
    assertThatIllegalStateException().isThrownBy(() -> Heaps.sized(heap));
    assertThat(system.stats().liveBlocks()).isZero();
    assertThat(system.allocate(8)).isNotNull();
  }

  @Test
  void closingTheParentFirstFreesNothingTwice() {
    heap.allocateOrThrow(8);
    system.close();
    stack.close();
    assertThat(system.stats().liveBlocks()).isZero();
  }
}
