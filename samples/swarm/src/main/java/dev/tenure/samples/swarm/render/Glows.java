package dev.tenure.samples.swarm.render;

import dev.tenure.memory.FrameAllocator;
import dev.tenure.rhi.TransientAllocation;
import dev.tenure.rhi.TransientBufferAllocator;
import dev.tenure.samples.swarm.world.HivePool;
import dev.tenure.samples.swarm.world.HiveRef;
import dev.tenure.samples.swarm.world.Trail;

/** Draws the hives and their trails: first a draw list in the frame allocator, then triangles. */
final class Glows {
  private static final int SLICES = 16;
  private static final int VERTICES_PER_DISC = 3 * SLICES;
  private static final float[] COSINES = new float[SLICES];

  static {
    for (int spoke = 0; spoke < SLICES; spoke++) {
      COSINES[spoke] = (float) Math.cos(Math.TAU * spoke / SLICES);
    }
  }

  private Glows() {}

  /** One method, because a view that is passed to a call that is not inlined gets allocated. */
  static void draw(
      HivePool hives, FrameAllocator frame, TransientBufferAllocator buffers, Painter painter) {
    DrawCommandArray list = DrawCommandArray.allocate(frame, hives.size() * Trail.POINTS);
    if (list == null) {
      return;
    }
    for (int i = 0; i < list.length(); i++) {
      HiveRef hive = hives.at(i / Trail.POINTS);
      int point = i % Trail.POINTS;
      float fade = 1 - (float) point / Trail.POINTS;
      DrawCommandView command = list.get(i);
      command.setX(Trail.x(hive.trail(), point));
      command.setY(Trail.y(hive.trail(), point));
      command.setRadius((0.3f + 0.7f * hive.health()) * (point == 0 ? 0.12f : 0.04f * fade));
      command.setColour(Palette.colour(hive.seat(), point == 0 ? 1 : 0.5f * fade));
    }

    int count = list.length() * VERTICES_PER_DISC;
    TransientAllocation allocation = buffers.allocateVertices(count, Painter.STRIDE);
    if (!allocation.valid()) {
      return;
    }
    VertexArray vertices = VertexArray.over(allocation.data());
    for (int i = 0; i < count; i++) {
      DrawCommandView command = list.get(i / VERTICES_PER_DISC);
      int corner = i % 3;
      int spoke = (i / 3 + corner) % SLICES;
      float radius = corner == 0 ? 0 : command.radius();
      VertexView vertex = vertices.get(i);
      vertex.setX(command.x() + radius * COSINES[spoke]);
      vertex.setY(command.y() + radius * COSINES[(spoke + SLICES / 4) % SLICES]);
      vertex.setColour(corner == 0 ? Palette.paler(command.colour()) : command.colour() & 0xFFFFFF);
    }
    buffers.flush();
    painter.draw(
        Painter.Shape.TRIANGLES,
        allocation.buffer().nativeHandle(),
        allocation.offsetBytes(),
        count);
  }
}
