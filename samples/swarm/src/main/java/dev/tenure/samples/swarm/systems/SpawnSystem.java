package dev.tenure.samples.swarm.systems;

import dev.tenure.engine.EngineContext;
import dev.tenure.engine.GameSystem;
import dev.tenure.engine.InPhase;
import dev.tenure.engine.Phase;
import dev.tenure.samples.swarm.world.HivePool;
import dev.tenure.samples.swarm.world.HiveRef;
import dev.tenure.samples.swarm.world.Particle;
import dev.tenure.samples.swarm.world.ParticlePool;
import dev.tenure.samples.swarm.world.World;
import java.util.SplittableRandom;

/** Lets the hives send out particles, in turn, until the pool is full. */
@InPhase(Phase.GAMEPLAY)
public final class SpawnSystem implements GameSystem {
  private static final float SECONDS_TO_FILL = 1;

  private int turn;

  @Override
  public void update(EngineContext context, float deltaSeconds) {
    World world = context.subsystem(World.class);
    ParticlePool particles = world.particles();
    HivePool hives = world.hives();
    SplittableRandom random = world.random();
    int quota = (int) Math.ceil(particles.capacity() * deltaSeconds / SECONDS_TO_FILL);
    int count = hives.size() == 0 ? 0 : Math.min(quota, particles.capacity() - particles.size());
    for (int i = 0; i < count; i++) {
      turn = (turn + 1) % hives.size();
      HiveRef hive = hives.at(turn);
      double angle = random.nextDouble() * Math.TAU;
      float speed = 0.2f + random.nextFloat();
      float vx = (float) Math.cos(angle) * speed;
      float vy = (float) Math.sin(angle) * speed;
      float life = 1 + 4 * random.nextFloat();
      particles.allocate(new Particle(hive.x(), hive.y(), vx, vy, life, hive.seat(), hive.prey()));
    }
  }
}
