package dev.tenure.handle.internal;

import jdk.jfr.FlightRecorder;

/** Tells Flight Recorder of a refused allocation. Makes no garbage unless that is recorded. */
public final class Exhaustion {
  private static final boolean HAS_RECORDER =
      ModuleLayer.boot()
          .findModule("jdk.jfr")
          .filter(Exhaustion.class.getModule()::canRead)
          .isPresent();

  private Exhaustion() {}

  /** Reports that the allocator with this name had no free slot. */
  public static void report(String allocator, int capacity) {
    // The event class is loaded only behind both tests: loading it starts part of the recorder.
    if (HAS_RECORDER && FlightRecorder.isInitialized()) {
      PoolExhaustedEvent.emit(allocator, capacity);
    }
  }
}
