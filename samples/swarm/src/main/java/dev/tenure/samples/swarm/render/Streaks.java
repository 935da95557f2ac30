package dev.tenure.samples.swarm.render;

import dev.tenure.rhi.TransientBufferAllocator;
import dev.tenure.samples.swarm.world.ParticlePool;
import dev.tenure.samples.swarm.world.ParticleRef;

/** Draws each particle as a line that fades along the way it came. */
final class Streaks {
  private static final float SECONDS_OF_TAIL = 0.05f;

  private final StreakArray.Cursor lines = new StreakArray.Cursor();
  private final StreakView.Cursor line = new StreakView.Cursor();
  private final ParticlePool pool;
  private final ParticlePool.Cursor particles;

  Streaks(ParticlePool pool) {
    this.pool = pool;
    particles = pool.cursor();
  }

  void draw(TransientBufferAllocator buffers, Painter painter) {
    StreakArray streaks = lines.allocate(buffers.vertices(), pool.size());
    if (streaks == null) {
      return; // Over budget: the game goes on without this part of the picture.
    }
    fill(streaks);
    buffers.flush();
    painter.draw(
        Painter.Shape.LINES,
        buffers.vertices().buffer().nativeHandle(),
        buffers.vertices().lastOffset(),
        2 * streaks.length());
  }

  private void fill(StreakArray streaks) {
    // Light adds up, so a larger swarm needs dimmer particles.
    float brightness = Math.min(1, 100 / (float) Math.sqrt(pool.capacity()));
    for (int i = 0; i < streaks.length(); i++) {
      ParticleRef particle = particles.at(i);
      float x = particle.x();
      float y = particle.y();
      float tailX = x - particle.vx() * SECONDS_OF_TAIL;
      float tailY = y - particle.vy() * SECONDS_OF_TAIL;
      int colour = Palette.colour(particle.seat(), brightness * Math.min(1, particle.life()));
      StreakView streak = line.at(streaks, i);
      streak.setHeadX(x);
      streak.setHeadY(y);
      streak.setHeadColour(colour);
      streak.setTailX(tailX);
      streak.setTailY(tailY);
      streak.setTailColour(Palette.dark(colour));
    }
  }
}
