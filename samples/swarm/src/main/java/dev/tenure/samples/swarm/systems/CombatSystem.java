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
 * <p>A loop that frees nothing is faster, since the JIT then knows that no object moves. So the few
 * spent particles are noted, and get a loop of their own.
 */
@InPhase(Phase.POST_PHYSICS)
public final class CombatSystem implements GameSystem {
  private static final float REACH = 0.05f;

  /** The health that a whole pool of particles takes, so that any pool size plays alike. */
  private static final float TOTAL_DAMAGE = 2.5f;

  private final ParticlePool.Cursor particles;
  private final HivePool.Cursor hives;

  /** Positions, from the last to the first; complemented for a particle that hit. */
  private final int[] spent;

  /** Creates the system for one world. */
  public CombatSystem(World world) {
    particles = world.particles().cursor();
    hives = world.hives().cursor();
    spent = new int[world.particles().capacity()];
  }

  @Override
  public void update(EngineContext context, float deltaSeconds) {
    World world = context.subsystem(World.class);
    spend(world, findSpent(world.particles().size(), deltaSeconds));
    for (int i = world.hives().size() - 1; i >= 0; i--) {
      if (hives.at(i).health() <= 0) {
        world.fell(i);
      }
    }
  }

  private int findSpent(int live, float deltaSeconds) {
    int count = 0;
    for (int i = live - 1; i >= 0; i--) {
      ParticleRef particle = particles.at(i);
      float life = particle.life() - deltaSeconds;
      particle.setLife(life);
      if (particle.rangeSquared() < REACH * REACH) {
        spent[count++] = ~i;
      } else if (life <= 0) {
        spent[count++] = i;
      }
    }
    return count;
  }

  private void spend(World world, int count) {
    for (int i = 0; i < count; i++) {
      boolean hit = spent[i] < 0;
      ParticleRef particle = particles.at(hit ? ~spent[i] : spent[i]);
      if (hit) {
        strike(particle, world);
      }
      particles.free();
    }
  }

  private void strike(ParticleRef particle, World world) {
    HiveRef target = hives.get(particle.targetBits());
    float before = target.health();
    float after = before - TOTAL_DAMAGE / world.particles().capacity();
    target.setHealth(after);
    if (before > 0 && after <= 0) {
      world.player().countLastBlow(particle.seat(), target.seat());
    }
  }
}
