package dev.tenure.rhi;

import java.util.Locale;

/**
 * What a transient buffer holds. Each kind has its own budget, and its own buffer in each frame.
 */
enum Content {
  VERTICES,
  INDICES,
  UNIFORMS,
  STORAGE;

  RhiBuffer createBuffer(RhiDevice device, int bytes) {
    return switch (this) {
      case VERTICES -> device.createBuffer(BufferUsage.VERTEX, bytes);
      case INDICES -> device.createBuffer(BufferUsage.INDEX, bytes);
      case UNIFORMS, STORAGE -> device.createShaderBuffer(bytes);
    };
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
