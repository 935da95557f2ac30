package dev.tenure;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenure.heap.Heap;
import dev.tenure.heap.Heaps;
import dev.tenure.memory.FrameAllocator;
import dev.tenure.memory.RingAllocator;
import dev.tenure.rhi.NullRhiDevice;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordingFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FlightRecorderTest {
  @TempDir private Path folder;

  @Test
  void eachKindOfAllocatorReportsItsRefusals() throws IOException {
    try (var frame = new FrameAllocator(64);
        var ring = new RingAllocator(128);
        var device = new NullRhiDevice();
        Heap heap = Heaps.over(Arena.ofAuto().allocate(256))) {
      Runnable refusals =
          () -> {
            frame.allocate(65);
            ring.producer().allocate(66);
            ring.producer().allocate(67);
            device.transientBuffers().allocateIndices(1 << 20);
            heap.allocate(257);
          };
      device.beginFrame();
      refusals.run();
      assertThat(record("dev.tenure.MemoryExhausted", "requestedBytes", refusals))
          .containsExactly(
              "FrameAllocator 65/64",
              "RingProducer 66/128",
              "TransientBufferAllocator indices 4194304/2097152",
              "Heaps.over 257/256");
    }
  }

  @Test
  void eachFrameReportsItsOwnPeak() throws IOException {
    Runnable frames =
        () -> {
          try (var frame = new FrameAllocator(64)) {
            try (var _ = frame.push()) {
              frame.allocateOrThrow(48);
            }
            frame.reset();
            frame.allocateOrThrow(8);
          }
        };
    assertThat(record("dev.tenure.FramePeak", "peakBytes", frames))
        .containsExactly("FrameAllocator 48/64", "FrameAllocator 8/64");
  }

  private List<String> record(String name, String field, Runnable work) throws IOException {
    Path file = folder.resolve("recording.jfr");
    try (Recording recording = new Recording()) {
      recording.enable(name);
      recording.start();
      work.run();
      recording.stop();
      recording.dump(file);
    }
    return RecordingFile.readAllEvents(file).stream()
        .filter(event -> event.getEventType().getName().equals(name))
        .sorted(Comparator.comparing(RecordedEvent::getStartTime))
        .map(
            event ->
                "%s %s/%s"
                    .formatted(
                        event.getString("allocator"),
                        event.getLong(field),
                        event.getLong("capacityBytes")))
        .toList();
  }
}
