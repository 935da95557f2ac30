package dev.tenure.conformance;

import dev.tenure.rhi.TransientBuffer;

/** An engine's own drawing code, for {@link Scene#SHADER}. */
interface Renderer extends AutoCloseable {
  /** The latest allocation of a buffer. */
  record Range(long buffer, int offset) {
    Range(TransientBuffer buffer) {
      this(buffer.buffer().nativeHandle(), buffer.lastOffset());
    }
  }

  /** Issues one point for each 32-bit index, and does not wait. */
  void draw(Range vertices, Range indices, int count, Range camera, Range weights);

  /** Waits for the GPU, and gives four floats for each slot. */
  float[] results();

  @Override
  void close();
}
