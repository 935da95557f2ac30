package dev.tenure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenure.heap.Heap;
import dev.tenure.heap.Heaps;
import dev.tenure.heap.RecyclingHeap;
import dev.tenure.lifetime.Metered;
import dev.tenure.memory.FrameAllocator;
import dev.tenure.memory.RingAllocator;
import org.junit.jupiter.api.Test;

class MeteredTest {
  @Test
  void aFrameAllocatorKeepsItsPeakAndItsRefusalsOverAReset() {
    try (var frame = new FrameAllocator(64)) {
      assertThat(overlay(frame)).isEqualTo("FrameAllocator: 0 of 64 bytes, peak 0, 0 refused");
      frame.setName("hud");
      frame.allocateOrThrow(48);
      assertThatThrownBy(() -> frame.allocateOrThrow(17)).hasMessageStartingWith("hud[48 of 64");
      frame.reset();
      frame.allocateOrThrow(8);
      assertThat(overlay(frame)).isEqualTo("hud: 8 of 64 bytes, peak 48, 1 refused");
    }
  }

  @Test
  void aRingsPeakIsTheMostThatItHeldAtOnce() {
    try (var ring = new RingAllocator(256)) {
      ring.setName("sounds");
      for (int lap = 0; lap < 20; lap++) {
        pass(ring, 3, 1);
        pass(ring, 5, 7);
      }
      pass(ring, 1, 0);
      assertThatThrownBy(() -> ring.producer().allocateOrThrow(200)).hasMessageContaining("sounds");
      assertThat(overlay(ring)).isEqualTo("sounds: 16 of 256 bytes, peak 112, 1 refused");
    }
  }

  @Test
  void eachHeapOfAStackHasItsOwnNameAndFigures() {
    try (Heap system = Heaps.system();
        Heap budget = Heaps.budget(system, 100);
        RecyclingHeap paths = Heaps.recycling(system)) {
      budget.setName("level");
      budget.free(budget.allocateOrThrow(90));
      budget.allocateOrThrow(30);
      assertThatThrownBy(() -> budget.allocateOrThrow(71)).hasMessageStartingWith("level[");
      assertThat(overlay(budget)).isEqualTo("level: 30 of 100 bytes, peak 90, 1 refused");
      assertThat(overlay(system)).isEqualTo("Heaps.system: 30 of -1 bytes, peak 90, 0 refused");

      paths.setName("paths");
      paths.free(paths.allocateOrThrow(20));
      paths.allocateOrThrow(5);
      assertThatThrownBy(() -> paths.allocateOrThrow(1L << 50)).hasMessageStartingWith("paths[");
      assertThat(overlay(paths)).isEqualTo("paths: 5 of -1 bytes, peak 20, 1 refused");
    }
  }

  /** Each record takes 16 bytes with its header. */
  private static void pass(RingAllocator ring, int published, int freed) {
    for (int i = 0; i < published; i++) {
      ring.producer().allocateOrThrow(8, 8);
      ring.producer().publish();
    }
    for (int i = 0; i < freed; i++) {
      ring.consumer().free();
    }
  }

  private static String overlay(Metered meter) {
    return "%s: %s of %s %s, peak %s, %s refused"
        .formatted(
            meter.name(),
            meter.inUse(),
            meter.limit(),
            meter.unit(),
            meter.peak(),
            meter.refusals());
  }
}
