package dev.tenure.samples.swarm.render;

import dev.tenure.memory.FrameAllocator;
import dev.tenure.rhi.TransientAllocation;
import dev.tenure.rhi.TransientBufferAllocator;
import dev.tenure.samples.swarm.world.HivePool;
import dev.tenure.samples.swarm.world.HiveRef;

/** Draws the hives: first a draw list in the frame allocator, then its triangles. */
final class Glows {
  private static final int SLICES = 24;
  private static final int VERTICES_PER_DISC = 3 * SLICES;

  private Glows() {}

  static void draw(
      HivePool hives, FrameAllocator frame, TransientBufferAllocator buffers, Painter painter) {
    DrawCommandArray list = DrawCommandArray.allocate(frame, hives.size());
    if (list == null) {
      return;
    }
    int listed = 0;
    for (HiveRef hive : hives) {
      DrawCommandView command = list.get(listed++);
      command.setX(hive.x());
      command.setY(hive.y());
      command.setRadius(0.05f + 0.1f * hive.health());
      command.setColour(Palette.colour(hive.seat(), 1));
    }

    int count = listed * VERTICES_PER_DISC;
    TransientAllocation allocation = buffers.allocateVertices(count, Painter.STRIDE);
    if (!allocation.valid()) {
      return;
    }
    VertexArray vertices = VertexArray.over(allocation.data());
    for (int i = 0; i < count; i++) {
      DrawCommandView command = list.get(i / VERTICES_PER_DISC);
      int corner = i % 3;
      int slice = i / 3 + corner;
      double angle = Math.TAU * slice / SLICES;
      float radius = corner == 0 ? 0 : command.radius();
      VertexView vertex = vertices.get(i);
      vertex.setX(command.x() + radius * (float) Math.cos(angle));
      vertex.setY(command.y() + radius * (float) Math.sin(angle));
      vertex.setColour(corner == 0 ? command.colour() : command.colour() & 0xFFFFFF);
    }
    buffers.flush();
    painter.draw(
        Painter.Shape.TRIANGLES,
        allocation.buffer().nativeHandle(),
        allocation.offsetBytes(),
        count);
  }
}
