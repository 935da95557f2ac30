package dev.tenure.handle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.tenure.handle.internal.SavedSlots;
import dev.tenure.handle.internal.SavedSlots.Kind;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class SavedSlotsTest {
  private static final int LAST_GENERATION = 0xFFFF_FFFF;

  // Samples of format version 1. They must load for ever.
  private static final long[] HANDLES_V1 = {
    1, 1, 4, 3, 1, 2, 0x1_0000_0002L, 0x2_0000_0003L, 0x2_0000_0001L, 0x39647273F8846F50L
  };
  private static final long[] SLOTS_V1 = {
    1, 2, 1 << 28, 4, 1, 2, 0x1_0000_0004L, 0x2L, 0x3L, 0x1L, 0x4DCE4E857824CE54L
  };

  @Test
  void aHandleAllocatorReadsAndWritesVersionOne() {
    HandleAllocator allocator = new HandleAllocator(4);
    allocator.restoreSlots(HANDLES_V1);
    assertThat(allocator.saveSlots()).isEqualTo(HANDLES_V1);
    assertThat(allocator.isValid(VersionedHandle.of(1, 1))).isTrue();
    assertThat(allocator.allocate()).isEqualTo(VersionedHandle.of(2, 3));
    assertThat(allocator.allocate()).isEqualTo(VersionedHandle.of(0, 3));
    assertThat(allocator.allocate()).isEqualTo(VersionedHandle.of(3, 1));
  }

  @Test
  void aSlotAllocatorReadsAndWritesVersionOne() {
    SlotAllocator allocator = new SlotAllocator();
    allocator.restoreSlots(SLOTS_V1);
    assertThat(allocator.saveSlots()).isEqualTo(SLOTS_V1);
    assertThat(allocator.has(VersionedHandle.of(3, 1))).isTrue();
    assertThat(allocator.allocate()).isEqualTo(VersionedHandle.of(1, 1));
  }

  @Test
  void everyFlippedBitAndEveryCutIsRefusedAndChangesNothing() {
    HandleAllocator allocator = new HandleAllocator(4);
    allocator.allocateOrThrow();
    long[] before = allocator.saveSlots();
    for (int word = 0; word < HANDLES_V1.length; word++) {
      long[] cut = Arrays.copyOf(HANDLES_V1, word);
      assertThatIllegalArgumentException().isThrownBy(() -> allocator.restoreSlots(cut));
      for (int bit = 0; bit < 64; bit++) {
        long[] flipped = HANDLES_V1.clone();
        flipped[word] ^= 1L << bit;
        assertThatIllegalArgumentException().isThrownBy(() -> allocator.restoreSlots(flipped));
      }
    }
    assertThat(allocator.saveSlots()).isEqualTo(before);
  }

  @Test
  void theWrongVersionKindOrCapacityIsNamed() {
    HandleAllocator allocator = new HandleAllocator(5);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> allocator.restoreSlots(new long[] {2}))
        .withMessageContaining("version 2");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> allocator.restoreSlots(SLOTS_V1))
        .withMessageContaining("another kind");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> allocator.restoreSlots(HANDLES_V1))
        .withMessageContaining("capacity 4, not 5");
  }

  @Test
  void nonsenseWithAGoodChecksumIsRefused() {
    long live = bits(0, 3);
    assertRefused("repeated", Kind.POOL, new SavedSlots(of(live, bits(0, 2)), 1, 1, of()));
    assertRefused(
        "out of range", Kind.POOL, new SavedSlots(of(live, bits(1 << 30, 2)), 1, 1, of()));
    assertRefused("generation", Kind.POOL, new SavedSlots(of(live, bits(1, 1)), 1, 1, of()));
    assertRefused("generation", Kind.POOL, new SavedSlots(of(live, bits(1, 2)), 1, 0, of()));
    assertRefused(
        "counts", Kind.POOL, new SavedSlots(of(live, bits(1, 2)), 1, Integer.MAX_VALUE, of()));
    assertRefused("counts", Kind.POOL, new SavedSlots(of(live, bits(1, 2)), -1, 2, of()));
    assertRefused("length", Kind.POOL, new SavedSlots(of(live), 1, 0, of()));
    assertRefused(
        "no live slot", Kind.POOL, new SavedSlots(of(live, bits(1, 2)), 1, 1, of(bits(1, 4))));
    assertRefused(
        "wrong generation", Kind.POOL, new SavedSlots(of(live, bits(1, 2)), 1, 1, of(bits(0, 2))));
    assertRefused("slot 0 is in use", Kind.SLOT_ALLOCATOR, new SavedSlots(of(live), 1, 0, of()));
    assertRefused("slot 0 is missing", Kind.SLOT_ALLOCATOR, new SavedSlots(of(), 0, 0, of()));
  }

  @Test
  void aHandleAllocatorRetiresASlotInsteadOfWrappingIt() {
    HandleAllocator allocator = new HandleAllocator(2);
    allocator.restoreSlots(
        new SavedSlots(of(bits(0, LAST_GENERATION - 1)), 0, 1, of())
            .encode(Kind.HANDLE_ALLOCATOR, 2));
    VersionedHandle last = allocator.allocate();
    assertThat(last.generation()).isEqualTo(LAST_GENERATION);
    assertThat(allocator.free(last)).isTrue();
    allocator.restoreSlots(allocator.saveSlots());

    assertThat(allocator.allocate().index()).isEqualTo(1);
    assertThat(allocator.allocate().isNull()).isTrue();
  }

  @Test
  void aSlotAllocatorKeepsARetiredSlotOutOfReach() {
    SlotAllocator allocator = new SlotAllocator();
    allocator.restoreSlots(
        new SavedSlots(of(bits(1, LAST_GENERATION), bits(0, 0)), 1, 0, of())
            .encode(Kind.SLOT_ALLOCATOR, 1 << 28));
    allocator.clear();
    allocator.clear();

    assertThat(allocator.allocateAt(1).isNull()).isTrue();
    assertThat(allocator.allocate().index()).isEqualTo(2);
  }

  private static void assertRefused(String reason, Kind kind, SavedSlots slots) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> SavedSlots.decode(slots.encode(kind, 2), kind, 2))
        .withMessageContaining(reason);
  }

  private static long bits(int index, int generation) {
    return VersionedHandle.of(index, generation).bits();
  }

  private static long[] of(long... words) {
    return words;
  }
}
