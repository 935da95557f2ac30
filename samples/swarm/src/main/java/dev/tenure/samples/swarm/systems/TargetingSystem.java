package dev.tenure.samples.swarm.systems;

import dev.tenure.engine.EngineContext;
import dev.tenure.engine.GameSystem;
import dev.tenure.engine.InPhase;
import dev.tenure.engine.Phase;
import dev.tenure.samples.swarm.world.HivePool;
import dev.tenure.samples.swarm.world.Player;
import dev.tenure.samples.swarm.world.World;

/** A hive keeps its prey until that falls. The player's hive hunts whichever is nearest. */
@InPhase(Phase.AI)
public final class TargetingSystem implements GameSystem {
  @Override
  public void update(EngineContext context, float deltaSeconds) {
    World world = context.subsystem(World.class);
    HivePool hives = world.hives();
    int count = hives.size();
    for (int i = 0; count > 1 && i < count; i++) {
      if (world.player().isSteering() && hives.at(i).seat() == Player.SEAT) {
        hives.at(i).setPrey(hives.handleAt(nearestTo(i, hives)));
      } else if (!hives.isValid(hives.at(i).prey())) {
        hives.at(i).setPrey(hives.handleAt((i + world.random().nextInt(1, count)) % count));
      }
    }
  }

  private static int nearestTo(int position, HivePool hives) {
    int nearest = position;
    float least = Float.MAX_VALUE;
    for (int i = 0; i < hives.size(); i++) {
      float dx = hives.at(i).x() - hives.at(position).x();
      float dy = hives.at(i).y() - hives.at(position).y();
      if (i != position && dx * dx + dy * dy < least) {
        least = dx * dx + dy * dy;
        nearest = i;
      }
    }
    return nearest;
  }
}
