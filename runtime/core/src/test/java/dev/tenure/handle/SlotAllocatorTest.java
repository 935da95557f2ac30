package dev.tenure.handle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenure.lifetime.ExhaustedException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SlotAllocatorTest {
  private final SlotAllocator slots = new SlotAllocator();

  @Test
  void slotZeroIsNeverIssued() {
    assertThat(slots.extent()).isEqualTo(1);
    assertThat(slots.allocate().index()).isEqualTo(1);
    slots.clear();
    assertThat(slots.allocate().index()).isEqualTo(1);
    assertThat(slots.handleAt(0)).isSameAs(VersionedHandle.NULL);
    assertThat(slots.has(new VersionedHandle(0))).isFalse();
    assertThat(slots.has(null)).isFalse();
  }

  @Test
  void gapsBecomeFreeLowestFirst() {
    slots.allocateAtOrThrow(5);
    slots.allocateAtOrThrow(3);
    assertThat(Stream.generate(slots::allocate).limit(4))
        .extracting(Handle::index)
        .containsExactly(1, 2, 4, 6);
  }

  @Test
  void anIndexFromAPeerCannotGrowTheTableWithoutLimit() {
    for (int index :
        new int[] {
          0, -1, Integer.MIN_VALUE, SlotAllocator.MAX_CLAIMED_INDEX + 1, Integer.MAX_VALUE
        }) {
      assertThat(slots.allocateAt(index)).isSameAs(VersionedHandle.NULL);
      assertThat(slots.handleAt(index)).isSameAs(VersionedHandle.NULL);
      assertThat(slots.isAliveAtIndex(index)).isFalse();
      assertThatThrownBy(() -> slots.allocateAtOrThrow(index))
          .isInstanceOf(ExhaustedException.class)
          .hasMessageContaining("slot " + index);
    }
    assertThat(slots.extent()).isEqualTo(1);
    assertThat(slots.has(slots.allocateAt(SlotAllocator.MAX_CLAIMED_INDEX))).isTrue();
  }

  @Test
  void claimingAndFreeingLeavesNothingBehind() {
    slots.free(slots.allocateAt(3));
    int words = slots.saveSlots().length;
    for (int i = 0; i < 10_000; i++) {
      slots.free(slots.allocateAt(1 + i % 3));
    }
    assertThat(slots.saveSlots()).hasSize(words);
    assertThat(Stream.generate(slots::allocate).limit(4))
        .extracting(Handle::index)
        .containsExactlyInAnyOrder(1, 2, 3, 4);
  }

  @Test
  void aDoubleFreeThrowsAndIssuesNoSlotTwice() {
    VersionedHandle handle = slots.allocate();
    slots.free(handle);
    assertThatThrownBy(() -> slots.free(handle))
        .isInstanceOf(StaleHandleException.class)
        .hasMessageContaining("index=1");
    assertThat(slots.allocate().index()).isNotEqualTo(slots.allocate().index());
  }

  @Test
  void theHandleOfADeadSlotNeverBecomesValid() {
    slots.free(slots.allocate());
    VersionedHandle dead = slots.handleAt(1);
    assertThat(dead.generation()).isEqualTo(2);
    assertThat(slots.has(dead)).isFalse();
    assertThat(slots.allocate().index()).isEqualTo(1);
    assertThat(slots.has(dead)).isFalse();
  }

  @Test
  void forEachSkipsWhatItsActionFreesAndEndsThoughItAllocates() {
    slots.allocate();
    VersionedHandle second = slots.allocate();
    slots.allocate();
    List<Integer> visited = new ArrayList<>();
    slots.forEach(
        index -> {
          visited.add(index);
          slots.allocate();
          if (index == 1) {
            slots.free(second);
          }
        });
    assertThat(visited).containsExactly(1, 3);
  }

  @Test
  void swapExchangesEverything() {
    SlotAllocator other = new SlotAllocator();
    VersionedHandle theirs = other.allocateAt(9);
    slots.swap(other);
    assertThat(slots.has(theirs)).isTrue();
    assertThat(slots.extent()).isEqualTo(10);
    assertThat(other.size()).isZero();
  }
}
