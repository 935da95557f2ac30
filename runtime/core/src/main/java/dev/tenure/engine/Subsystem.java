package dev.tenure.engine;

/** A long-lived service, such as physics or audio, that an {@link EngineRuntime} owns. */
public interface Subsystem {
  /**
   * Starts this subsystem, after all that it depends on. One that throws is not shut down.
   *
   * @param context where to look up other subsystems
   */
  default void initialize(EngineContext context) {}

  /** Stops this subsystem, before any that it depends on. */
  default void shutdown() {}
}
