package dev.tenure.samples.demo.lagging;

import dev.tenure.engine.EngineContext;
import dev.tenure.engine.GameSystem;
import dev.tenure.engine.InPhase;
import dev.tenure.engine.Phase;

/** Looks at the player before the player has moved, so the picture is always one frame late. */
@InPhase(Phase.PRE_PHYSICS)
final class CameraSystem implements GameSystem {
  private float centre;

  @Override
  public void update(EngineContext context, float deltaSeconds) {
    for (PlayerRef player : context.subsystem(PlayerPool.class)) {
      centre = player.x();
    }
  }

  float centre() {
    return centre;
  }
}
