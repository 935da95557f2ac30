package dev.tenure.rhi;

/** What the GPU reads from a buffer. */
public enum BufferUsage {
  /** Vertex attributes. */
  VERTEX,
  /** Indices of 2 or 4 bytes. */
  INDEX
}
