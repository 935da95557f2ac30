package dev.tenure.checks.bugpatterns;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenure.checks.testing.Cases;
import dev.tenure.checks.testing.Javac;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class LostWriteTest {
  private static final String SHIP =
      """
      import org.joml.*;

      @Pooled
      record Ship(
          Vector3f position,
          Body body,
          @Inline Matrix4f world,
          @Inline(4) int[] ammo,
          @Inline(2) Vector3f[] guns,
          Matrix4f shared,
          int[] cargo) {
        record Body(Vector3f velocity) {}
      }
      """;

  @TestFactory
  Stream<DynamicTest> forms() {
    return Cases.withTenure()
        .add(
            "a copy that is changed at once",
            SHIP,
            """
            import org.joml.*;

            class Game {
              void move(ShipRef ship, Vector3f push, Matrix4f turn) {
                ship.position().add(1, 0, 0); // BUG: LostWrite
                ship.position().add(push).normalize(); // BUG: LostWrite
                ship.position().x += 1; // BUG: LostWrite
                ship.body().velocity().zero(); // BUG: LostWrite
                ship.toRecord().position().set(push); // BUG: LostWrite
                ship.world().translate(push); // BUG: LostWrite
                ship.ammo()[0]--; // BUG: LostWrite
                ship.guns()[1].y = 2; // BUG: LostWrite
                ship.guns(1).negate(); // BUG: LostWrite
                Arrays.fill(ship.ammo(), 9); // BUG: LostWrite
                turn.transformPosition(ship.position()); // BUG: LostWrite
                push.mul(2, ship.position()); // BUG: LostWrite
              }

              void moveAll(ShipPool ships) {
                ships.forEach(ship -> ship.position().add(1, 0, 0)); // BUG: LostWrite
              }
            }
            """)
        .saying("'ship.position()' is a copy", "setPosition(...)", "setBodyVelocity(...)")
        .add(
            "a copy in a local variable",
            SHIP,
            """
            import org.joml.*;

            class Game {
              void neverStored(ShipRef ship) {
                Vector3f position = ship.position();
                if (position.x < 0) {
                  position.add(1, 0, 0); // BUG: LostWrite
                }
              }

              void storedTooEarly(ShipRef ship) {
                var position = ship.position();
                ship.setPosition(position);
                position.y = position.x; // BUG: LostWrite
              }

              void storedInAChain(ShipRef ship) {
                Vector3f position = ship.position();
                ship.setPosition(position.mul(2));
                position.negate(); // BUG: LostWrite
              }

              void inALoop(ShipPool ships) {
                for (ShipRef ship : ships) {
                  int[] ammo = ship.ammo();
                  if (ammo[0] > 0) {
                    ammo[0]--; // BUG: LostWrite
                  }
                  for (Vector3f gun : ship.guns()) {
                    gun.mul(2); // BUG: LostWrite
                  }
                }
              }
            }
            """)
        .saying("'position' is a copy from 'ship.position()'")
        .add(
            "changes that are read, stored or made to something else",
            SHIP,
            """
            import org.joml.*;

            class Game {
              private final Vector3f scratch = new Vector3f();
              private Vector3f last;

              float direct(ShipRef ship, ShipPool ships, Vector3f out, FloatBuffer buffer) {
                ship.setPosition(ship.position().add(1, 0, 0));
                ship.position(scratch).add(1, 0, 0);
                ship.position().add(1, 0, 0, out);
                ship.position().normalize().mul(2, out);
                ship.position().add(1, 0, 0).get(buffer);
                ship.world().invert().transformPosition(out);
                ship.world().frustumAabb(out, scratch);
                out.add(ship.position());
                ship.shared().translate(out);
                ship.toRecord().shared().identity();
                ship.cargo()[0] = 1;
                System.arraycopy(ship.ammo(), 0, ship.cargo(), 0, 4);
                Function<ShipRef, Vector3f> ahead = other -> other.position().add(1, 0, 0);
                return ship.position().sub(0, 1, 0).length();
              }

              void writtenBack(ShipRef ship) {
                Vector3f position = ship.position();
                position.add(1, 0, 0);
                ship.setPosition(position);
                Vector3f[] guns = ship.guns();
                for (Vector3f gun : guns) {
                  gun.mul(2);
                }
                ship.setGuns(guns);
              }

              void readInTheNextRound(ShipRef ship, FloatBuffer path) {
                Vector3f step = ship.position();
                while (path.hasRemaining()) {
                  path.put(step.x);
                  step.add(1, 0, 0);
                }
              }

              void knownByAnotherName(ShipRef ship, Vector3f given) {
                Vector3f position = ship.position();
                last = position;
                position.add(1, 0, 0);
                Vector3f either = ship.position();
                either = given;
                either.add(1, 0, 0);
              }

              DoubleSupplier readLater(ShipRef ship) {
                Vector3f position = ship.position();
                DoubleSupplier x = () -> position.x;
                position.add(1, 0, 0);
                return x;
              }
            }
            """)
        .add(
            "the vectors of libGDX, of jMonkeyEngine and of the game",
            """
            class Point {
              public float x;

              void reset() {
                moveTo(0);
              }

              void moveTo(float x) {
                this.x = x;
              }

              void addTo(Point sum) {
                sum.x += x;
              }

              void print() {
                x = Math.abs(x);
                System.out.println(x);
              }
            }
            """,
            """
            @Pooled
            record Unit(com.badlogic.gdx.math.Vector2 gdx, com.jme3.math.Vector3f jme, Point own) {}
            """,
            """
            class Game {
              void move(UnitRef unit, com.jme3.math.Vector3f store, Point sum) {
                unit.gdx().add(unit.gdx()).scl(2); // BUG: LostWrite
                unit.jme().addLocal(store); // BUG: LostWrite
                unit.jme().add(1, 0, 0); // BUG: LostWrite
                unit.own().reset(); // BUG: LostWrite
                unit.jme().mult(2, store);
                unit.jme().add(store, store);
                unit.own().addTo(sum);
                unit.own().print();
              }
            }
            """)
        .tests();
  }

  @Test
  void theFixStoresTheCopyBack() {
    String fixed =
        Javac.of(
                """
                import dev.tenure.pool.Pooled;
                import org.joml.Vector3f;

                class Game {
                  @Pooled
                  record Ship(Vector3f position) {}

                  void move(GameShipRef ship) {
                    ship.position().add(1, 0, 0).normalize();
                  }
                }
                """)
            .fixed("LostWrite")
            .get("Game.java");
    assertThat(fixed).contains("ship.setPosition(ship.position().add(1, 0, 0).normalize());");
    Javac.of(fixed).assertMarked();
  }
}
