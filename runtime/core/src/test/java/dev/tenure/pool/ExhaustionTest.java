package dev.tenure.pool;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.tenure.handle.HandleAllocator;
import dev.tenure.pool.spi.DenseSlots;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import jdk.jfr.FlightRecorder;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordingFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExhaustionTest {
  @Test
  void flightRecorderHearsOfEachRefusal(@TempDir Path folder) throws Exception {
    Path file = folder.resolve("run.jfr");
    try (Recording recording = new Recording()) {
      recording.enable("dev.tenure.PoolExhausted");
      recording.start();
      new Full().refuseEach();
      recording.stop();
      recording.dump(file);
    }
    assertThat(RecordingFile.readAllEvents(file))
        .filteredOn(event -> event.getEventType().getName().equals("dev.tenure.PoolExhausted"))
        .extracting(event -> event.getString("allocator") + " " + event.getInt("capacity"))
        .containsExactlyInAnyOrder("HandleAllocator 1", "FramePool 1", "ShipPool 1");
  }

  @Test
  void aRuntimeWithoutFlightRecorderStillRefuses() throws Exception {
    assertThat(ChildJvm.run(Full.class, "--limit-modules", "java.base")).contains("refused: true");
  }

  @Test
  void aRefusalThatIsNotRecordedMakesNoGarbageWithoutTheOptimiser() throws Exception {
    assertThat(ChildJvm.run(Garbage.class, "-XX:TieredStopAtLevel=1"))
        .contains("recorder off: 0 bytes each", "recorder idle: 0 bytes each");
  }

  static final class Full {
    private final HandleAllocator handles = new HandleAllocator(1);
    private final FramePool<Object> frame = new FramePool<>(1, Object::new);
    private final DenseSlots slots = new DenseSlots("ShipPool", 1);

    Full() {
      handles.allocateOrThrow();
      frame.obtainOrThrow();
      slots.allocate();
    }

    public static void main(String[] args) {
      System.out.println("refused: " + new Full().refuseEach());
    }

    boolean refuseEach() {
      return handles.allocate().isNull() && frame.obtain() == null && !slots.hasRoom();
    }
  }

  static final class Garbage {
    private static final int REFUSALS = 100_000;

    private Garbage() {}

    public static void main(String[] args) {
      System.out.println("recorder off: " + bytesEach() + " bytes each");
      FlightRecorder.getFlightRecorder();
      System.out.println("recorder idle: " + bytesEach() + " bytes each");
    }

    private static long bytesEach() {
      ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
      Full full = new Full();
      full.refuseEach();
      long before = threads.getCurrentThreadAllocatedBytes();
      for (int i = 0; i < REFUSALS; i++) {
        full.refuseEach();
      }
      return (threads.getCurrentThreadAllocatedBytes() - before) / REFUSALS;
    }
  }
}
