package dev.tenure.samples.swarm.systems;

import dev.tenure.engine.EngineContext;
import dev.tenure.engine.GameSystem;
import dev.tenure.engine.InPhase;
import dev.tenure.engine.Phase;
import dev.tenure.samples.swarm.world.HivePool;
import dev.tenure.samples.swarm.world.HiveRef;
import dev.tenure.samples.swarm.world.Player;
import dev.tenure.samples.swarm.world.World;

/** Carries each hive to its seat, or to where the player steers, and the seats round the field. */
@InPhase(Phase.PHYSICS)
public final class DriftSystem implements GameSystem {
  private static final float RADIANS_PER_SECOND = 0.06f;
  private static final float EASING = 3;

  private final HivePool.Cursor hives;

  /** Creates the system for one world. */
  public DriftSystem(World world) {
    hives = world.hives().cursor();
  }

  @Override
  public void update(EngineContext context, float deltaSeconds) {
    World world = context.subsystem(World.class);
    Player player = world.player();
    double turn = (double) world.frame() * RADIANS_PER_SECOND * deltaSeconds;
    for (HiveRef hive : hives) {
      double angle = turn + Math.TAU * hive.seat() / World.SEATS;
      boolean steered = player.isSteering() && hive.seat() == Player.SEAT;
      float goalX = steered ? player.goalX() : (float) Math.cos(angle) * 0.75f * World.ASPECT;
      float goalY = steered ? player.goalY() : (float) Math.sin(angle) * 0.68f;
      hive.setX(hive.x() + (goalX - hive.x()) * EASING * deltaSeconds);
      hive.setY(hive.y() + (goalY - hive.y()) * EASING * deltaSeconds);
    }
  }
}
