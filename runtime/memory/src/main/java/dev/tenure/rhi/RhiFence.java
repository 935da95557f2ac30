package dev.tenure.rhi;

/** A point in the GPU's work that the CPU can wait for. One fence serves frame after frame. */
public interface RhiFence extends AutoCloseable {
  /** Puts the fence behind every command that has been issued so far. */
  void insert();

  /**
   * Blocks until the GPU has passed the fence. Returns at once if it was never inserted.
   *
   * @throws DeviceLostException if the GPU is gone
   */
  void await();

  /** Releases the fence. Closing again does nothing. */
  @Override
  void close();
}
