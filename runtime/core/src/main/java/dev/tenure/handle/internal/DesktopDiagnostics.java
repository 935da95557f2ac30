package dev.tenure.handle.internal;

import java.lang.System.Logger.Level;
import jdk.jfr.FlightRecorder;

/**
 * Reports to Flight Recorder and {@code System.Logger}. No other class may name this one, which
 * with its event is all of the module that Android and the web cannot run.
 */
public final class DesktopDiagnostics extends Diagnostics {
  private static final boolean HAS_RECORDER =
      ModuleLayer.boot()
          .findModule("jdk.jfr")
          .filter(DesktopDiagnostics.class.getModule()::canRead)
          .isPresent();

  /** Called by reflection. */
  public DesktopDiagnostics() {}

  @Override
  public void exhausted(String allocator, int capacity) {
    // The event class is loaded only behind both tests: loading it starts part of the recorder.
    if (HAS_RECORDER && FlightRecorder.isInitialized()) {
      PoolExhaustedEvent.emit(allocator, capacity);
    }
  }

  // The logger is looked up late, so that a game with no warning never starts the logging system.
  @Override
  public void warn(String logger, String message) {
    System.getLogger(logger).log(Level.WARNING, message);
  }
}
