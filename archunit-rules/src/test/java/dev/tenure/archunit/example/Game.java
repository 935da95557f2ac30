package dev.tenure.archunit.example;

import dev.tenure.engine.EngineContext;
import dev.tenure.engine.EngineRuntime;
import dev.tenure.engine.GameSystem;
import dev.tenure.engine.InPhase;
import dev.tenure.engine.Phase;
import dev.tenure.engine.PhaseSystemManager;

/** The least game that keeps every rule. */
public final class Game {
  private Game() {}

  @InPhase(Phase.AI)
  static final class Think implements GameSystem {
    @Override
    public void update(EngineContext context, float deltaSeconds) {}
  }

  public static void main(String[] args) {
    try (EngineRuntime runtime = new EngineRuntime()) {
      PhaseSystemManager systems = new PhaseSystemManager();
      systems.add(new Think());
      runtime.register(PhaseSystemManager.class, systems);
      runtime.initializeAll();
      systems.updateAll(1);
    }
  }
}
