package dev.tenure.rhi;

import java.lang.foreign.MemorySegment;

/** A buffer that the CPU writes and the GPU reads. */
public interface RhiBuffer extends AutoCloseable {
  /**
   * The backend's own name for this buffer. In OpenGL it is what {@code glBindBuffer} takes, and in
   * Vulkan the {@code VkBuffer}.
   *
   * @throws IllegalStateException if the buffer is closed
   */
  long nativeHandle();

  /** The size that this buffer was created with. */
  long sizeBytes();

  /**
   * Where the CPU writes: {@link #sizeBytes} bytes at an address that is a multiple of 16. The
   * segment is the same on every call, and its scope ends when the buffer or its device is closed.
   */
  MemorySegment mapped();

  /**
   * Makes the writes to a range of {@link #mapped} visible to the commands issued from now on.
   *
   * @throws IndexOutOfBoundsException if the range is not inside the buffer
   * @throws IllegalStateException if the buffer is closed
   */
  void flush(long offsetBytes, long sizeBytes);

  /** Releases the buffer. Closing again does nothing. */
  @Override
  void close();
}
