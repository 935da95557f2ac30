package dev.tenure.samples.swarm.render;

import dev.tenure.rhi.TransientAllocation;
import dev.tenure.rhi.TransientBufferAllocator;
import dev.tenure.samples.swarm.world.ParticlePool;
import dev.tenure.samples.swarm.world.ParticleRef;

/** Draws each particle as a line that fades along the way it came. */
final class Streaks {
  private static final float SECONDS_OF_TAIL = 0.05f;

  private Streaks() {}

  static void draw(ParticlePool particles, TransientBufferAllocator buffers, Painter painter) {
    int count = 2 * particles.size();
    TransientAllocation allocation = buffers.allocateVertices(count, Painter.STRIDE);
    if (!allocation.valid()) {
      return; // Over budget: the game goes on without this part of the picture.
    }
    VertexArray vertices = VertexArray.over(allocation.data());
    // Light adds up, so a larger swarm needs dimmer particles.
    float brightness = Math.min(1, 100 / (float) Math.sqrt(particles.capacity()));
    int next = 0;
    for (ParticleRef particle : particles) {
      VertexView head = vertices.get(next++);
      head.setX(particle.x());
      head.setY(particle.y());
      head.setColour(Palette.colour(particle.seat(), brightness * Math.min(1, particle.life())));
      VertexView tail = vertices.get(next++);
      tail.setX(particle.x() - particle.vx() * SECONDS_OF_TAIL);
      tail.setY(particle.y() - particle.vy() * SECONDS_OF_TAIL);
      tail.setColour(Palette.colour(particle.seat(), 0));
    }
    buffers.flush();
    painter.draw(
        Painter.Shape.LINES, allocation.buffer().nativeHandle(), allocation.offsetBytes(), count);
  }
}
