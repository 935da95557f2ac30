package com.example.fireworks;

import dev.tenure.engine.EngineContext;
import dev.tenure.engine.GameSystem;
import dev.tenure.engine.InPhase;
import dev.tenure.engine.Phase;

@InPhase(Phase.PHYSICS)
final class GravitySystem implements GameSystem {
  @Override
  public void update(EngineContext context, float deltaSeconds) {
    SparkPool sparks = context.subsystem(SparkPool.class);
    for (SparkRef spark : sparks) {
      spark.setSpeed(spark.speed() - 9.8f * deltaSeconds);
      spark.setHeight(spark.height() + spark.speed() * deltaSeconds);
      if (spark.height() < 0) {
        sparks.free(spark.toHandle());
      }
    }
  }
}
