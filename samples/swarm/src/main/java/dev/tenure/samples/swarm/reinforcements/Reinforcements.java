package dev.tenure.samples.swarm.reinforcements;

import dev.tenure.engine.EngineContext;
import dev.tenure.engine.GameModule;
import dev.tenure.engine.PhaseSystemManager;
import dev.tenure.samples.swarm.world.World;

/** Keeps every seat filled. */
public final class Reinforcements implements GameModule {
  @Override
  public void load(EngineContext context) {
    World world = context.subsystem(World.class);
    context.subsystem(PhaseSystemManager.class).add(new ReinforcementSystem(world));
  }
}
