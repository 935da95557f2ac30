package dev.tenure.samples.swarm.render;

import dev.tenure.memory.FrameAllocator;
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

  private final DrawCommandArray.Cursor lists = new DrawCommandArray.Cursor();
  private final DrawCommandView.Cursor commands = new DrawCommandView.Cursor();
  private final VertexArray.Cursor meshes = new VertexArray.Cursor();
  private final VertexView.Cursor corners = new VertexView.Cursor();
  private final HivePool pool;
  private final HivePool.Cursor hives;

  Glows(HivePool pool) {
    this.pool = pool;
    hives = pool.cursor();
  }

  void draw(FrameAllocator frame, TransientBufferAllocator buffers, Painter painter) {
    DrawCommandArray list = lists.allocate(frame, pool.size() * Trail.POINTS);
    if (list == null) {
      return;
    }
    fillList(list);
    VertexArray vertices = meshes.allocate(buffers.vertices(), list.length() * VERTICES_PER_DISC);
    if (vertices == null) {
      return;
    }
    fillTriangles(list, vertices);
    buffers.flush();
    painter.draw(
        Painter.Shape.TRIANGLES,
        buffers.vertices().buffer().nativeHandle(),
        buffers.vertices().lastOffset(),
        vertices.length());
  }

  private void fillList(DrawCommandArray list) {
    for (int i = 0; i < list.length(); i++) {
      HiveRef hive = hives.at(i / Trail.POINTS);
      int point = i % Trail.POINTS;
      float fade = 1 - (float) point / Trail.POINTS;
      DrawCommandView command = commands.at(list, i);
      command.setX(hive.trailX(point));
      command.setY(hive.trailY(point));
      command.setRadius((0.3f + 0.7f * hive.health()) * (point == 0 ? 0.12f : 0.04f * fade));
      command.setColour(Palette.colour(hive.seat(), point == 0 ? 1 : 0.5f * fade));
    }
  }

  private void fillTriangles(DrawCommandArray list, VertexArray vertices) {
    for (int i = 0; i < vertices.length(); i++) {
      DrawCommandView command = commands.at(list, i / VERTICES_PER_DISC);
      int corner = i % 3;
      int spoke = (i / 3 + corner) % SLICES;
      float radius = corner == 0 ? 0 : command.radius();
      int colour = command.colour();
      VertexView vertex = corners.at(vertices, i);
      vertex.setX(command.x() + radius * COSINES[spoke]);
      vertex.setY(command.y() + radius * COSINES[(spoke + SLICES / 4) % SLICES]);
      vertex.setColour(corner == 0 ? Palette.paler(colour) : Palette.dark(colour));
    }
  }
}
