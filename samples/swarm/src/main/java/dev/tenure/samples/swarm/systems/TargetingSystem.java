package dev.tenure.samples.swarm.systems;

import dev.tenure.engine.EngineContext;
import dev.tenure.engine.GameSystem;
import dev.tenure.engine.InPhase;
import dev.tenure.engine.Phase;
import dev.tenure.samples.swarm.world.HivePool;
import dev.tenure.samples.swarm.world.HiveRef;
import dev.tenure.samples.swarm.world.Player;
import dev.tenure.samples.swarm.world.World;

/** A hive keeps its prey until that falls. The player's hive hunts whichever is nearest. */
@InPhase(Phase.AI)
public final class TargetingSystem implements GameSystem {
  private final HivePool.Cursor hunters;
  private final HivePool.Cursor others;

  /** Creates the system for one world. */
  public TargetingSystem(World world) {
    hunters = world.hives().cursor();
    others = world.hives().cursor();
  }

  @Override
  public void update(EngineContext context, float deltaSeconds) {
    World world = context.subsystem(World.class);
    int count = world.hives().size();
    for (int i = 0; count > 1 && i < count; i++) {
      HiveRef hunter = hunters.at(i);
      if (world.player().isSteering() && hunter.seat() == Player.SEAT) {
        hunter.setPreyBits(nearestTo(hunter));
      } else if (others.find(hunter.preyBits()) == null) {
        int prey = (i + world.random().nextInt(1, count)) % count;
        hunter.setPreyBits(others.at(prey).toHandleBits());
      }
    }
  }

  /** The bits of the nearest other hive's handle. */
  private long nearestTo(HiveRef hunter) {
    long nearest = hunter.toHandleBits();
    float least = Float.MAX_VALUE;
    for (HiveRef other : others) {
      float dx = other.x() - hunter.x();
      float dy = other.y() - hunter.y();
      if (!other.equals(hunter) && dx * dx + dy * dy < least) {
        least = dx * dx + dy * dy;
        nearest = other.toHandleBits();
      }
    }
    return nearest;
  }
}
