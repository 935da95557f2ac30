package dev.tenure.samples.swarm.systems;

import dev.tenure.engine.EngineContext;
import dev.tenure.engine.GameSystem;
import dev.tenure.engine.InPhase;
import dev.tenure.engine.Phase;
import dev.tenure.engine.RunsAfter;
import dev.tenure.samples.swarm.wind.Wind;
import dev.tenure.samples.swarm.world.HivePool;
import dev.tenure.samples.swarm.world.HiveRef;
import dev.tenure.samples.swarm.world.ParticleRef;
import dev.tenure.samples.swarm.world.World;

/** Steers each particle at its target, lets the wind drag it, and moves it. */
@InPhase(Phase.PHYSICS)
@RunsAfter(DriftSystem.class)
public final class FlightSystem implements GameSystem {
  private static final float THRUST = 2.2f;
  private static final float DRAG = 2.5f;

  @Override
  public void update(EngineContext context, float deltaSeconds) {
    World world = context.subsystem(World.class);
    Wind wind = context.subsystem(Wind.class);
    HivePool hives = world.hives();
    for (ParticleRef particle : world.particles()) {
      float x = particle.x();
      float y = particle.y();
      int cell = wind.cellAt(x, y);
      float ax = DRAG * (wind.x(cell) - particle.vx());
      float ay = DRAG * (wind.y(cell) - particle.vy());
      // Not find(): the JIT may have to allocate a ref that is sometimes null.
      if (hives.isValid(particle.target())) {
        HiveRef target = hives.get(particle.target());
        float dx = target.x() - x;
        float dy = target.y() - y;
        float pull = THRUST / (float) Math.sqrt(dx * dx + dy * dy + 1e-4f);
        ax += dx * pull;
        ay += dy * pull;
      }
      float vx = particle.vx() + ax * deltaSeconds;
      float vy = particle.vy() + ay * deltaSeconds;
      particle.setVx(vx);
      particle.setVy(vy);
      particle.setX(x + vx * deltaSeconds);
      particle.setY(y + vy * deltaSeconds);
    }
  }
}
