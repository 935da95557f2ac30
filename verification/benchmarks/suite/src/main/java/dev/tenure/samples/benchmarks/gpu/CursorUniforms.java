package dev.tenure.samples.benchmarks.gpu;

import dev.tenure.rhi.TransientBuffer;
import dev.tenure.samples.benchmarks.harness.Scene;

/** As {@link TenureUniforms}, with one view that a cursor moves from block to block. */
final class CursorUniforms extends TenureUniforms {
  private final InstanceView.Cursor blocks = new InstanceView.Cursor();

  CursorUniforms(Scene scene) {
    super(scene);
  }

  @Override
  InstanceView allocate(TransientBuffer uniforms) {
    return blocks.allocateOrThrow(uniforms);
  }
}
