package dev.tenure.samples.swarm.render;

/** Draws geometry from a device's buffers. The RHI leaves this part to the engine. */
public interface Painter extends AutoCloseable {
  /** The bytes of one vertex: two floats, then four bytes of colour. */
  int STRIDE = (int) VertexView.BYTES;

  /** How vertices are joined. */
  enum Shape {
    LINES,
    TRIANGLES
  }

  /** Begins a picture. */
  void clear();

  /** Adds the light of some vertices to the picture. */
  void draw(Shape shape, long buffer, int offsetBytes, int vertexCount);

  @Override
  void close();
}
