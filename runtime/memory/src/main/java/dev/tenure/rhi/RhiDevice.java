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
   * @throws DeviceLostException if the GPU is gone
   */
  void beginFrame();

  /**
   * Ends the frame, also on {@link #transientBuffers}. Issue the frame's draws first.
   *
   * @throws IllegalStateException if no frame is open
   */
  void endFrame();

  /**
   * The device's own allocator, with 2 MiB of indices a frame, and 4 MiB each of vertices, uniforms
   * and storage.
   */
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
   * What the offset of a uniform block in a buffer must be a multiple of: a power of two, or 0 if
   * this device has no uniform buffers.
   */
  default int uniformAlignment() {
    return 0;
  }

  /** As {@link #uniformAlignment}, for storage blocks. */
  default int storageAlignment() {
    return 0;
  }

  /**
   * As {@link #createBuffer}, for a buffer that shaders read as uniform or storage blocks. A
   * backend that overrides this also overrides one alignment or both.
   *
   * @throws UnsupportedOperationException if both alignments are 0
   */
  default RhiBuffer createShaderBuffer(long sizeBytes) {
    throw new UnsupportedOperationException(
        "The RHI backend '" + backendName() + "' has no uniform or storage buffers");
  }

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
