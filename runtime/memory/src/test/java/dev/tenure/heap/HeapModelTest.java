package dev.tenure.heap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenure.heap.HeapStack.Shape;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class HeapModelTest {
  @Property(seed = "1", tries = 5)
  void everyStackFollowsTheModelAndGivesEverythingBack(@ForAll long seed) {
    for (Shape shape : Shape.values()) {
      StrictParent parent = new StrictParent();
      try (var stack = new HeapStack(shape, parent)) {
        new HeapModel(stack.top, seed).run(600);
        assertThat(stack.top.stats().allocations()).as("%s", shape).isGreaterThan(100);
      }
      assertThat(parent.liveBlocks()).as("%s", shape).isZero();
    }
  }

  /** Over these two parents the size classes cache blocks, which they cannot over a user's heap. */
  @Property(seed = "4", tries = 5)
  void everyStackFollowsTheModelOverTheSystemAndOverATightRegion(@ForAll long seed) {
    for (Shape shape : Shape.values()) {
      try (Heap system = Heaps.system();
          Heap region = Heaps.over(Arena.ofAuto().allocate(6000))) {
        for (Heap parent : List.of(system, region)) {
          try (var stack = new HeapStack(shape, parent)) {
            new HeapModel(stack.top, seed).run(600);
          }
          assertThat(parent.stats().liveBlocks()).as("%s", shape).isZero();
        }
      }
    }
  }

  @Property(seed = "2", tries = 2)
  void aParentThatFailsAtEachRequestInTurnLeaksNothing(@ForAll long seed) {
    for (Shape shape : Shape.values()) {
      StrictParent sound = new StrictParent();
      try (var stack = new HeapStack(shape, sound)) {
        new HeapModel(stack.top, seed).run(40);
      }
      for (int failAt = 0; failAt < sound.requests(); failAt++) {
        StrictParent refusing = new StrictParent(failAt, false);
        try (var stack = new HeapStack(shape, refusing)) {
          new HeapModel(stack.top, seed).run(40);
        }
        StrictParent throwing = new StrictParent(failAt, true);
        try (var stack = new HeapStack(shape, throwing)) {
          HeapModel model = new HeapModel(stack.top, seed);
          assertThatThrownBy(() -> model.run(40)).hasMessage("request " + failAt);
          model.run(5);
        }
        assertThat(refusing.requests()).isGreaterThan(failAt);
        assertThat(refusing.liveBlocks() + throwing.liveBlocks()).as("%s", shape).isZero();
      }
    }
  }

  @Property(seed = "3", tries = 25)
  void aRegionMergesBackIntoOneBlock(
      @ForAll @IntRange(min = 1, max = 20_000) int bytes,
      @ForAll @IntRange(max = 15) int misalignment,
      @ForAll long seed) {
    MemorySegment region = Arena.ofAuto().allocate(bytes + 16L, 16).asSlice(misalignment, bytes);
    try (Heap heap = Heaps.over(region)) {
      HeapModel model = new HeapModel(heap, seed);
      model.run(400);
      model.freeAll();
      assertThat(heap.allocateOrThrow(bytes, 1).address()).isEqualTo(region.address());
      assertThat(heap.allocate(1, 1)).isNull();
    }
  }
}
