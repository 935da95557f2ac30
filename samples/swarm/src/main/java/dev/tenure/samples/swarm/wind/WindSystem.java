package dev.tenure.samples.swarm.wind;

import dev.tenure.engine.EngineContext;
import dev.tenure.engine.GameSystem;
import dev.tenure.engine.InPhase;
import dev.tenure.engine.Phase;
import dev.tenure.samples.swarm.world.World;

/** Brings the wind up to date before anything flies in it. */
@InPhase(Phase.PRE_PHYSICS)
public final class WindSystem implements GameSystem {
  @Override
  public void update(EngineContext context, float deltaSeconds) {
    World world = context.subsystem(World.class);
    context.subsystem(Wind.class).moveTo(world.seed(), world.frame());
  }
}
