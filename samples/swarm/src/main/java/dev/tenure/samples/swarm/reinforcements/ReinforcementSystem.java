package dev.tenure.samples.swarm.reinforcements;

import dev.tenure.engine.EngineContext;
import dev.tenure.engine.GameSystem;
import dev.tenure.engine.InPhase;
import dev.tenure.engine.Phase;
import dev.tenure.samples.swarm.world.HivePool;
import dev.tenure.samples.swarm.world.HiveRef;
import dev.tenure.samples.swarm.world.World;

/** Founds a hive on every empty seat. */
@InPhase(Phase.GAMEPLAY)
final class ReinforcementSystem implements GameSystem {
  private final HivePool.Cursor hives;

  ReinforcementSystem(World world) {
    hives = world.hives().cursor();
  }

  @Override
  public void update(EngineContext context, float deltaSeconds) {
    World world = context.subsystem(World.class);
    int taken = 0;
    for (HiveRef hive : hives) {
      taken |= 1 << hive.seat();
    }
    for (int seat = 0; seat < World.SEATS; seat++) {
      if ((taken & (1 << seat)) == 0) {
        world.found(seat);
      }
    }
  }
}
