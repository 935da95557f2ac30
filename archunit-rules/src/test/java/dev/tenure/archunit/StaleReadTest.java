package dev.tenure.archunit;

import org.junit.jupiter.api.Test;

/** The data-flow clause of {@code phaseOrder}, on pools of records that the processor generates. */
class StaleReadTest {
  private static final String SHARED =
      """
      record Vec(float x, float y) {}
      @Pooled record Particle(Vec position, float life) {}
      abstract class Each implements GameSystem {
        ParticlePool pool;
        public void update(EngineContext c, float dt) { for (ParticleRef p : pool) visit(p); }
        abstract void visit(ParticleRef p);
      }
      @InPhase(Phase.GAMEPLAY) class Age extends Each { void visit(ParticleRef p) { p.setLife(1); } }
      """;

  private final Twins twins = new Twins(EngineArchitecture.builder().build().phaseOrder(), SHARED);

  @Test
  void noSystemReadsWhatOnlyLaterPhasesWrite() {
    twins.catches(
        """
        @InPhase(Phase.[[AI ## RENDER]]) class Look extends Each { void visit(ParticleRef p) { p.life(); } }
        """,
        "game.Look (AI) reads Particle.life",
        "Age in GAMEPLAY",
        "(Game.java:1)",
        "@ReadsLastFrame(Particle.class)");
  }

  @Test
  void aCursorReadsAsARefDoesAndFillingANewObjectIsNoWrite() {
    twins.catches(
        """
        @InPhase(Phase.[[AI ## RENDER]]) class Look implements GameSystem {
          ParticlePool.Cursor each;
          public void update(EngineContext c, float dt) { each.at(0); each.life(); }
        }
        @InPhase(Phase.PHYSICS) class Spawn implements GameSystem {
          ParticlePool.Cursor fresh;
          public void update(EngineContext c, float dt) { fresh.allocateOrThrow().setLife(3); }
        }
        """,
        "game.Look (AI) reads Particle.life");
  }

  @Test
  void unlessItSaysSo() {
    twins.catches(
        """
        @InPhase(Phase.AI) @ReadsLastFrame([[Vec ## Particle]].class)
        class Look extends Each { void visit(ParticleRef p) { p.life(); } }
        """,
        "game.Look");
  }

  @Test
  void anEarlierWriterMakesTheValueFresh() {
    twins.catches(
        """
        @InPhase(Phase.AI) class Look extends Each { void visit(ParticleRef p) { p.life(); } }
        @InPhase(Phase.[[RENDER ## PHYSICS]]) class Heal extends Each { void visit(ParticleRef p) { p.setLife(2); } }
        """,
        "Age in GAMEPLAY, Heal in RENDER");
  }

  @Test
  void leavesAreToldApart() {
    twins.catches(
        """
        @InPhase(Phase.AI) class Look extends Each { void visit(ParticleRef p) { p.[[position ## positionY]](); } }
        @InPhase(Phase.RENDER) class Push extends Each { void visit(ParticleRef p) { p.setPositionX(2); } }
        """,
        "reads Particle.position.x, which");
  }

  @Test
  void readsAreFoundThroughHelpersAndMethodReferences() {
    twins.catches(
        """
        @InPhase(Phase.AI) class Look extends Each { void visit(ParticleRef p) { Helpers.first(p); } }
        class Helpers {
          static void first(ParticleRef p) { new Helpers().second(p); }
          void second(ParticleRef p) { Optional.of(p).map(ParticleRef::[[life ## positionX]]); }
        }
        """,
        "game.Look",
        "(Game.java:4)");
  }

  @Test
  void lambdaSystemsAreKeptApart() {
    twins.catches(
        """
        class Boot {
          void boot(PhaseSystemManager m, ParticlePool pool) {
            m.add(Phase.[[RENDER ## PHYSICS]], (c, dt) -> pool.forEach(p -> p.setPositionX(dt)));
            m.add(Phase.AI, (c, dt) -> pool.at(0).positionX());
          }
        }
        """,
        "A lambda in game.Boot.boot",
        "Particle.position.x");
  }

  @Test
  void allocationIsNoEarlierWrite() {
    twins.catches(
        """
        @InPhase(Phase.AI) class Look extends Each { void visit(ParticleRef p) { p.life(); } }
        @InPhase(Phase.PHYSICS) class Spawn extends Each {
          void visit(ParticleRef p) { [[pool.allocate(new Particle(new Vec(0, 0), 1)) ## p.setLife(1)]]; }
        }
        """,
        "game.Look");
  }

  @Test
  void fillingInANewObjectIsNoLaterWrite() {
    twins.catches(
        """
        @InPhase(Phase.AI) class Look extends Each { void visit(ParticleRef p) { p.position(); } }
        @InPhase(Phase.RENDER) class Spawn extends Each {
          void visit(ParticleRef p) { place([[p ## pool.get(pool.allocate())]]); }
          static void place(ParticleRef p) { p.setPosition(new Vec(1, 1)); }
        }
        """,
        "Particle.position.x, Particle.position.y");
  }

  @Test
  void aCopyReadsTheComponentsThatAreUsed() {
    twins.catches(
        """
        @InPhase(Phase.AI) class Look extends Each {
          void visit(ParticleRef p) { p.toRecord().[[life ## position]](); }
        }
        """,
        "Particle.life");
  }

  @Test
  void aWriteInTheMainLoopIsFreshButSetUpIsNot() {
    twins.catches(
        """
        @InPhase(Phase.AI) class Look extends Each { void visit(ParticleRef p) { p.life(); } }
        class Loop {
          void run(PhaseSystemManager m, ParticlePool pool) {
            input(pool);
            while (pool.size() > 0) { [[ ## input(pool);]] m.updateAll(1); }
          }
          void input(ParticlePool pool) { pool.at(0).setLife(3); }
        }
        """,
        "game.Look");
  }

  @Test
  void aListenerThatAnEarlierPhaseFiresMayWrite() {
    twins.catches(
        """
        interface Hit { void on(ParticleRef p); }
        @InPhase(Phase.AI) class Look extends Each { void visit(ParticleRef p) { p.life(); } }
        @InPhase(Phase.PHYSICS) class Collide extends Each {
          Hit listener;
          void visit(ParticleRef p) { [[ ## listener.on(p);]] }
        }
        class Boot { void boot(Collide collide) { collide.listener = p -> p.setLife(0); } }
        """,
        "game.Look");
  }

  @Test
  void theLoopMayBeACallAboveTheTick() {
    twins.catches(
        """
        @InPhase(Phase.AI) class Look extends Each { void visit(ParticleRef p) { p.life(); } }
        class Loop {
          void start(PhaseSystemManager m, ParticlePool pool) { pool.at(0).setLife(3); run(m, pool); }
          void run(PhaseSystemManager m, ParticlePool pool) {
            while (pool.size() > 0) { [[ ## pool.at(0).setLife(3);]] frame(m); }
          }
          void frame(PhaseSystemManager m) { m.updateAll(1); }
        }
        """,
        "game.Look");
  }

  @Test
  void theClassAroundAnAnonymousSystemSpeaksForIt() {
    twins.catches(
        """
        [[ ## @ReadsLastFrame(Particle.class)]] class Boot {
          Boot(PhaseSystemManager m) { m.add(Phase.AI, new Each() { void visit(ParticleRef p) { p.life(); } }); }
        }
        """,
        "game.Boot$1 (AI) reads Particle.life");
  }

  @Test
  void theClassOfAReferencedMethodSpeaksForIt() {
    twins.catches(
        """
        [[ ## @ReadsLastFrame(Particle.class)]] class Camera {
          ParticlePool pool;
          void follow(EngineContext c, float dt) { pool.at(0).life(); }
        }
        class Boot { Boot(PhaseSystemManager m, Camera camera) { m.add(Phase.AI, camera::follow); } }
        """,
        "(AI) reads Particle.life");
  }
}
