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

/**
 * Spends the particles that hit their target or run out of life, and fells beaten hives.
 *
 * <p>Few particles are spent in a frame, and the JIT inlines no call on a rare branch, so a ref
 * that is used there gets allocated. The spent ones are therefore noted, and get a loop of their
 * own.
 */
@InPhase(Phase.POST_PHYSICS)
public final class CombatSystem implements GameSystem {
  private static final float REACH = 0.05f;

  /** The health that a whole pool of particles takes, so that any pool size plays alike. */
  private static final float TOTAL_DAMAGE = 2.5f;

  /** Positions, from the last to the first; complemented for a particle that hit. */
  private int[] spent = {};

  @Override
  public void update(EngineContext context, float deltaSeconds) {
    World world = context.subsystem(World.class);
    if (spent.length < world.particles().capacity()) {
      spent = new int[world.particles().capacity()];
    }
    spend(world, findSpent(world, deltaSeconds));
    HivePool hives = world.hives();
    for (int i = hives.size() - 1; i >= 0; i--) {
      if (hives.at(i).health() <= 0) {
        world.fell(hives.handleAt(i));
      }
    }
  }

  private int findSpent(World world, float deltaSeconds) {
    ParticlePool particles = world.particles();
    HivePool hives = world.hives();
    int count = 0;
    for (int i = particles.size() - 1; i >= 0; i--) {
      ParticleRef particle = particles.at(i);
      float life = particle.life() - deltaSeconds;
      particle.setLife(life);
      if (hives.isValid(particle.target())) {
        HiveRef target = hives.get(particle.target());
        float dx = target.x() - particle.x();
        float dy = target.y() - particle.y();
        if (dx * dx + dy * dy < REACH * REACH) {
          spent[count++] = ~i;
          continue;
        }
      }
      if (life <= 0) {
        spent[count++] = i;
      }
    }
    return count;
  }

  private void spend(World world, int count) {
    ParticlePool particles = world.particles();
    for (int i = 0; i < count; i++) {
      int position = spent[i];
      if (position < 0) {
        position = ~position;
        strike(position, world);
      }
      particles.free(particles.handleAt(position));
    }
  }

  private static void strike(int position, World world) {
    ParticleRef particle = world.particles().at(position);
    HiveRef target = world.hives().get(particle.target());
    int attacker = particle.seat();
    int victim = target.seat();
    float before = target.health();
    float after = before - TOTAL_DAMAGE / world.particles().capacity();
    target.setHealth(after);
    if (before > 0 && after <= 0) {
      world.player().countLastBlow(attacker, victim);
    }
  }
}
