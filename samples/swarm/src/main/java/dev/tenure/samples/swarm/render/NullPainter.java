package dev.tenure.samples.swarm.render;

/** The painter of a device that cannot draw. The geometry is still built, and then dropped. */
public final class NullPainter implements Painter {
  @Override
  public void clear() {}

  @Override
  public void draw(Shape shape, long buffer, int offsetBytes, int vertexCount) {}

  @Override
  public void close() {}
}
