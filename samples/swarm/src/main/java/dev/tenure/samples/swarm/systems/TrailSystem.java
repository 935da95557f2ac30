package dev.tenure.samples.swarm.systems;

import dev.tenure.engine.EngineContext;
import dev.tenure.engine.GameSystem;
import dev.tenure.engine.InPhase;
import dev.tenure.engine.Phase;
import dev.tenure.samples.swarm.world.HivePool;
import dev.tenure.samples.swarm.world.HiveRef;
import dev.tenure.samples.swarm.world.Trail;
import dev.tenure.samples.swarm.world.World;

/** Drags each hive's trail along behind it. */
@InPhase(Phase.ANIMATION)
public final class TrailSystem implements GameSystem {
  private final HivePool.Cursor hives;

  /** Creates the system for one world. */
  public TrailSystem(World world) {
    hives = world.hives().cursor();
  }

  @Override
  public void update(EngineContext context, float deltaSeconds) {
    for (HiveRef hive : hives) {
      Trail.follow(hive);
    }
  }
}
