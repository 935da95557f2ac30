package dev.tenure.rhi;

/**
 * A GPU, or a stand-in for one. Get one from {@link RhiFactory#create()}. Not thread-safe.
 *
 * <p>Drawing is not part of this interface: it belongs to the engine's own backend, which names the
 * buffers by {@link RhiBuffer#nativeHandle}.
 */
public interface RhiDevice extends AutoCloseable {
  /**
   * Begins a frame, also on {@link #transientBuffers}.
   *
   * @throws IllegalStateException if a frame is open already or the device is closed
   */
  void beginFrame();

  /**
   * Ends the frame, also on {@link #transientBuffers}. Issue the frame's draws first.
   *
   * @throws IllegalStateException if no frame is open
   */
  void endFrame();

  /** The device's own allocator, with 4 MiB of vertices and 2 MiB of indices a frame. */
  TransientBufferAllocator transientBuffers();

  /** The name that picks this backend in {@link RhiFactory}. */
  String backendName();

  /** Whether there is a GPU behind this device. */
  boolean canDraw();

  /** How many frames may be unfinished at once, the one being written included. */
  default int framesInFlight() {
    return 3;
  }

  /**
   * Creates a buffer that lives until it or this device is closed.
   *
   * @throws IllegalArgumentException if the size is negative
   * @throws IllegalStateException if the device is closed
   * @throws OutOfMemoryError if the device does not have that much
   */
  RhiBuffer createBuffer(BufferUsage usage, long sizeBytes);

  /**
   * Creates a fence that lives until it or this device is closed.
   *
   * @throws IllegalStateException if the device is closed
   */
  RhiFence createFence();

  /** Closes the device with every buffer and fence that it made. Closing again does nothing. */
  @Override
  void close();
}
