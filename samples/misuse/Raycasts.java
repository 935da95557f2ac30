import dev.tenure.engine.EngineContext;
import dev.tenure.engine.Subsystem;

/** A short cut to the physics, which still points at the old world after a level is reloaded. */
final class Raycasts {
  interface Physics extends Subsystem {
    float distanceToGround(float x, float y);
  }

  private static Physics physics;

  static void bind(EngineContext context) {
    physics = context.subsystem(Physics.class);
  }

  static boolean isGrounded(float x, float y) {
    return physics.distanceToGround(x, y) < 0.01f;
  }
}
