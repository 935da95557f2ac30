package dev.tenure.samples.demo.lagging;

import dev.tenure.engine.EngineContext;
import dev.tenure.engine.GameSystem;
import dev.tenure.engine.InPhase;
import dev.tenure.engine.Phase;

@InPhase(Phase.PHYSICS)
final class MovementSystem implements GameSystem {
  @Override
  public void update(EngineContext context, float deltaSeconds) {
    for (PlayerRef player : context.subsystem(PlayerPool.class)) {
      player.setX(player.x() + player.speed() * deltaSeconds);
    }
  }
}
