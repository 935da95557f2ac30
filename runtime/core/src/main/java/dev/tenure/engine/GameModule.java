package dev.tenure.engine;

/**
 * Game code that a host loads with {@link EngineRuntime#loadModules}. A module is a {@link
 * java.util.ServiceLoader} provider of this interface.
 */
public interface GameModule {
  /**
   * Sets the module up. One that throws is not unloaded, but the systems it added are removed.
   *
   * @param context the host's subsystems
   */
  void load(EngineContext context);

  /**
   * Runs once for each {@link LoadedModules#updateAll}.
   *
   * @param deltaSeconds the time to advance by
   */
  default void update(float deltaSeconds) {}

  /** Releases what the module holds. The systems that it added are removed for it. */
  default void unload() {}
}
