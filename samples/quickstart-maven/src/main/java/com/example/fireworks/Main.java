package com.example.fireworks;

import dev.tenure.engine.EngineRuntime;
import dev.tenure.engine.PhaseSystemManager;
import dev.tenure.memory.FrameAllocator;

/** Throws three sparks, and draws them until they land. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    SparkPool sparks = new SparkPool();
    for (int speed = 15; speed <= 25; speed += 5) {
      sparks.allocate(new Spark(0, speed));
    }
    PhaseSystemManager systems = new PhaseSystemManager();
    systems.add(new GravitySystem());
    systems.add(new RenderSystem());

    try (EngineRuntime runtime = new EngineRuntime()) {
      runtime.register(SparkPool.class, sparks);
      runtime.register(FrameAllocator.class, new FrameAllocator());
      runtime.register(PhaseSystemManager.class, systems);
      runtime.initializeAll();
      while (sparks.size() > 0) {
        systems.updateAll(0.25f);
      }
    }
  }
}
