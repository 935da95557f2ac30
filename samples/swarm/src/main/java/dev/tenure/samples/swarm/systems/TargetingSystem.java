package dev.tenure.samples.swarm.systems;

import dev.tenure.engine.EngineContext;
import dev.tenure.engine.GameSystem;
import dev.tenure.engine.InPhase;
import dev.tenure.engine.Phase;
import dev.tenure.samples.swarm.world.HivePool;
import dev.tenure.samples.swarm.world.World;

/** Picks new prey for each hive whose prey has fallen. */
@InPhase(Phase.AI)
public final class TargetingSystem implements GameSystem {
  @Override
  public void update(EngineContext context, float deltaSeconds) {
    World world = context.subsystem(World.class);
    HivePool hives = world.hives();
    int count = hives.size();
    for (int i = 0; i < count; i++) {
      if (count > 1 && !hives.isValid(hives.at(i).prey())) {
        int other = (i + world.random().nextInt(1, count)) % count;
        hives.at(i).setPrey(hives.handleAt(other));
      }
    }
  }
}
