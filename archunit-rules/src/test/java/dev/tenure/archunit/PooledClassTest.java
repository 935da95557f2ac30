package dev.tenure.archunit;

import org.junit.jupiter.api.Test;

/** The data-flow clause of {@code phaseOrder}, on pools of recycled instances. */
class PooledClassTest {
  private static final String SHARED =
      """
      class Vec { float x; void add(float dx) { x += dx; } }
      @Pooled class Bullet {
        float speed = 1;
        Vec position = new Vec();
        float speed() { return speed; }
        void launch(float at) { speed = at; }
      }
      abstract class Each implements GameSystem {
        BulletPool pool;
        public void update(EngineContext c, float dt) { for (Bullet b : pool) visit(b); }
        abstract void visit(Bullet b);
      }
      """;

  private final Twins twins = new Twins(EngineArchitecture.builder().build().phaseOrder(), SHARED);

  @Test
  void plainFieldsAreColumns() {
    twins.catches(
        """
        @InPhase(Phase.PHYSICS) class Move extends Each { void visit(Bullet b) { b.speed(); } }
        @InPhase(Phase.[[AI ## PRE_PHYSICS]]) class Steer extends Each { void visit(Bullet b) { b.speed = 2; } }
        """,
        "game.Move (PHYSICS) reads Bullet.speed",
        "Steer in AI");
  }

  @Test
  void settingUpANewInstanceIsAllocation() {
    twins.catches(
        """
        @InPhase(Phase.PHYSICS) class Move extends Each { void visit(Bullet b) { b.speed(); } }
        @InPhase(Phase.GAMEPLAY) class Fire extends Each {
          void visit(Bullet b) { [[b ## spawn()]].launch(2); }
          Bullet spawn() { return pool.get(pool.allocate()); }
        }
        """,
        "Fire in GAMEPLAY");
  }

  @Test
  void aStoreIntoAFieldsObjectIsAWriteAndACallOnItMayBe() {
    twins.catches(
        """
        @InPhase(Phase.PHYSICS) class Move extends Each { void visit(Bullet b) { [[ ## b.position.add(1);]] } }
        @InPhase(Phase.AI) class Aim extends Each { float x; void visit(Bullet b) { x = b.position.x; } }
        @InPhase(Phase.GAMEPLAY) class Wrap extends Each { void visit(Bullet b) { b.position.x = 0; } }
        """,
        "game.Aim (AI) reads Bullet.position");
  }
}
