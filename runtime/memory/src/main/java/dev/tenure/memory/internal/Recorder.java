package dev.tenure.memory.internal;

import jdk.jfr.FlightRecorder;

/**
 * Reports to Flight Recorder. Until a recording has been started, a call costs one read and loads
 * no event class. A runtime image without {@code jdk.jfr} works too.
 */
public final class Recorder {
  /** The capacity of an allocator that has none of its own. */
  public static final long UNBOUNDED = -1;

  private static final boolean PRESENT = isPresent();

  private Recorder() {}

  /** Reports a request that was refused for lack of room, and says if anyone listened. */
  public static boolean exhausted(
      Object allocator, String name, long requested, long used, long capacity) {
    return PRESENT
        && FlightRecorder.isInitialized()
        && ExhaustionEvent.emit(allocator, name, requested, used, capacity);
  }

  /** Reports the most that a frame used, at its end. */
  public static void framePeak(Object allocator, String name, long peak, long capacity) {
    if (PRESENT && FlightRecorder.isInitialized()) {
      FramePeakEvent.emit(allocator, name, peak, capacity);
    }
  }

  private static boolean isPresent() {
    return ModuleLayer.boot()
        .findModule("jdk.jfr")
        .filter(Recorder.class.getModule()::canRead)
        .isPresent();
  }
}
