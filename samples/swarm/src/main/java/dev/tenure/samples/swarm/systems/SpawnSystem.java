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
import java.util.random.RandomGenerator;

/** Lets the hives send out particles, in turn, until the pool is full. */
@InPhase(Phase.GAMEPLAY)
public final class SpawnSystem implements GameSystem {
  private static final float SECONDS_TO_FILL = 1;

  private final ParticlePool.Cursor particles;
  private final HivePool.Cursor hives;

  /** Creates the system for one world. */
  public SpawnSystem(World world) {
    particles = world.particles().cursor();
    hives = world.hives().cursor();
  }

  @Override
  public void update(EngineContext context, float deltaSeconds) {
    World world = context.subsystem(World.class);
    RandomGenerator random = world.random();
    int capacity = world.particles().capacity();
    int sources = world.hives().size();
    int quota = (int) Math.ceil(capacity * deltaSeconds / SECONDS_TO_FILL);
    int count = sources == 0 ? 0 : Math.min(quota, capacity - world.particles().size());
    for (int i = 0; i < count; i++) {
      HiveRef hive = hives.at((int) ((world.frame() + i) % sources));
      double angle = random.nextDouble() * Math.TAU;
      float speed = 0.2f + random.nextFloat();
      ParticleRef particle = particles.allocateOrThrow();
      particle.setX(hive.x());
      particle.setY(hive.y());
      particle.setVx((float) Math.cos(angle) * speed);
      particle.setVy((float) Math.sin(angle) * speed);
      particle.setLife(1 + 4 * random.nextFloat());
      particle.setSeat(hive.seat());
      particle.setTargetBits(hive.preyBits());
    }
  }
}
