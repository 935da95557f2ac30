package dev.tenure.engine;

/** One step of a frame, which a {@link PhaseSystemManager} runs in its {@link Phase}. */
@FunctionalInterface
public interface GameSystem {
  /**
   * Runs the step.
   *
   * @param context where to look up subsystems
   * @param deltaSeconds the time to advance by
   */
  void update(EngineContext context, float deltaSeconds);
}
