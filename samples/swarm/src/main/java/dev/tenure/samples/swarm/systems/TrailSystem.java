package dev.tenure.samples.swarm.systems;

import dev.tenure.engine.EngineContext;
import dev.tenure.engine.GameSystem;
import dev.tenure.engine.InPhase;
import dev.tenure.engine.Phase;
import dev.tenure.samples.swarm.world.HiveRef;
import dev.tenure.samples.swarm.world.Trail;
import dev.tenure.samples.swarm.world.World;

/** Drags each hive's trail along behind it. */
@InPhase(Phase.ANIMATION)
public final class TrailSystem implements GameSystem {
  @Override
  public void update(EngineContext context, float deltaSeconds) {
    for (HiveRef hive : context.subsystem(World.class).hives()) {
      Trail.follow(hive.trail(), hive.x(), hive.y());
    }
  }
}
