package dev.tenure.samples.swarm.systems;

import dev.tenure.engine.EngineContext;
import dev.tenure.engine.GameSystem;
import dev.tenure.engine.InPhase;
import dev.tenure.engine.Phase;
import dev.tenure.samples.swarm.world.HivePool;
import dev.tenure.samples.swarm.world.HiveRef;
import dev.tenure.samples.swarm.world.ParticlePool;
import dev.tenure.samples.swarm.world.ParticleRef;
import dev.tenure.samples.swarm.world.World;

/** Spends the particles that hit their target or run out of life, and fells beaten hives. */
@InPhase(Phase.POST_PHYSICS)
public final class CombatSystem implements GameSystem {
  private static final float REACH = 0.05f;

  /** The health that a whole pool of particles takes, so that any pool size plays alike. */
  private static final float TOTAL_DAMAGE = 2.5f;

  @Override
  public void update(EngineContext context, float deltaSeconds) {
    World world = context.subsystem(World.class);
    ParticlePool particles = world.particles();
    HivePool hives = world.hives();
    float damage = TOTAL_DAMAGE / particles.capacity();
    for (ParticleRef particle : particles) {
      float life = particle.life() - deltaSeconds;
      HiveRef target = hives.find(particle.target());
      if (target != null) {
        float dx = target.x() - particle.x();
        float dy = target.y() - particle.y();
        if (dx * dx + dy * dy < REACH * REACH) {
          target.setHealth(target.health() - damage);
          life = 0;
        }
      }
      particle.setLife(life);
      if (life <= 0) {
        particles.free(particle.toHandle());
      }
    }
    for (int i = hives.size() - 1; i >= 0; i--) {
      if (hives.at(i).health() <= 0) {
        world.fell(hives.handleAt(i));
      }
    }
  }
}
