package dev.tenure.pool;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenure.handle.HandleAllocator;
import dev.tenure.handle.SlotAllocator;
import dev.tenure.handle.VersionedHandle;
import dev.tenure.lifetime.Metered;
import org.junit.jupiter.api.Test;

class MeteredTest {
  @Test
  void aHandleAllocatorCountsAndUsesItsNameInMessages() {
    HandleAllocator voices = new HandleAllocator(2);
    voices.setName("voices");
    VersionedHandle first = voices.allocateOrThrow();
    voices.allocateOrThrow();
    assertThatThrownBy(voices::allocateOrThrow).hasMessageStartingWith("voices is full");
    voices.free(first);
    assertThat(line(voices)).isEqualTo("voices: 1 of 2 slots, peak 2, refused 1");
  }

  @Test
  void aSlotAllocatorKeepsItsPeakWhenItIsCleared() {
    SlotAllocator entities = new SlotAllocator();
    entities.allocate();
    entities.allocateAtOrThrow(7);
    entities.clear();
    assertThat(line(entities)).isEqualTo("SlotAllocator: 0 of 268435456 slots, peak 2, refused 0");
  }

  @Test
  void aFramePoolKeepsItsPeakWhenItIsReset() {
    FramePool<Object> scratch = new FramePool<>(1, Object::new);
    scratch.obtainOrThrow();
    assertThat(scratch.obtain()).isNull();
    scratch.reset();
    assertThat(line(scratch)).isEqualTo("FramePool: 0 of 1 objects, peak 1, refused 1");
  }

  private static String line(Metered meter) {
    return "%s: %d of %d %s, peak %d, refused %d"
        .formatted(
            meter.name(),
            meter.inUse(),
            meter.limit(),
            meter.unit(),
            meter.peak(),
            meter.refusals());
  }
}
