package dev.tenure.processor.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIndexOutOfBoundsException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import com.badlogic.gdx.math.Matrix3;
import com.badlogic.gdx.math.Matrix4;
import com.jme3.math.Matrix3f;
import com.jme3.math.Quaternion;
import dev.tenure.pool.Inline;
import dev.tenure.pool.Pooled;
import org.joml.Matrix4f;
import org.joml.Matrix4x3d;
import org.joml.Quaternionf;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;

@SuppressWarnings("ArrayRecordComponent")
class InlineTest {
  record Gun(Particle.Kind kind, @Inline(3) short[] heat) {}

  @Pooled(capacity = 4)
  record Tank(
      @Inline(4) int[] ammo,
      @Inline(2) Gun[] guns,
      @Inline(2) Vector2f[] path,
      @Inline(2) ParticleHandle[] sparks) {}

  @Pooled(capacity = 4)
  record Pose(
      @Inline Matrix4f world,
      @Inline(2) Matrix4x3d[] bones,
      @Inline Quaternionf turn,
      @Inline Matrix4 gdx4,
      @Inline Matrix3 gdx3,
      @Inline Matrix3f jme3,
      @Inline Quaternion jmeTurn) {}

  private final InlineTestTankPool tanks = new InlineTestTankPool();
  private final InlineTestPosePool poses = new InlineTestPosePool();

  @Test
  void objectsFromOneTemplateAndSnapshotsShareNothing() {
    Tank template = tank(97);
    InlineTestTankHandle first = tanks.allocateOrThrow(template);
    InlineTestTankHandle second = tanks.allocateOrThrow(template);
    InlineTestTankPool snapshot = new InlineTestTankPool();
    snapshot.copyFrom(tanks);

    template.ammo()[0] = 0;
    tanks.get(first).ammo()[0] = 1;
    tanks.get(second).setAmmo(0, 87);
    assertThat(tanks.get(first).ammo(0)).isEqualTo(97);
    assertThat(tanks.get(second).ammo()).containsExactly(87, 1, 2, 3);

    tanks.copyFrom(snapshot);
    assertThat(tanks.get(second).toRecord()).usingRecursiveComparison().isEqualTo(tank(97));
  }

  @Test
  void aFreeMovesWholeArraysAndANewObjectIsZeroed() {
    InlineTestTankHandle first = tanks.allocateOrThrow(tank(1));
    InlineTestTankRef last = tanks.get(tanks.allocateOrThrow(tank(2)));
    tanks.free(first);
    InlineTestTankRef blank = tanks.get(tanks.allocateOrThrow());
    assertThat(last.toRecord()).usingRecursiveComparison().isEqualTo(tank(2));
    assertThat(blank.ammo()).containsOnly(0);
    assertThat(blank.gunsHeat(1)).containsExactly(0, 0, 0);
    assertThat(blank.sparks(1).isNull()).isTrue();
  }

  @Test
  void membersInsideArraysTakeAnIndexForEach() {
    InlineTestTankRef tank = tanks.get(tanks.allocateOrThrow(tank(5)));
    tank.setGunsHeat(1, 0, (short) 40);
    tank.setPathY(1, 9);
    tank.setSparksBits(0, 7);
    assertThat(tank.guns(0).heat()).containsExactly(5, 6, 7);
    assertThat(tank.guns(1).heat()).containsExactly(40, 9, 10);
    assertThat(tank.path(1, new Vector2f())).isEqualTo(new Vector2f(3, 9));
    assertThat(tank.sparks(0)).isEqualTo(new ParticleHandle(7));
  }

  @Test
  void aBadIndexOrArrayThrowsAndChangesNothing() {
    InlineTestTankRef tank = tanks.get(tanks.allocateOrThrow(tank(5)));
    assertThatIndexOutOfBoundsException().isThrownBy(() -> tank.setAmmo(4, 1));
    assertThatIndexOutOfBoundsException().isThrownBy(() -> tank.gunsHeat(0, 3));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> tank.setAmmo(new int[3]))
        .withMessage("ammo must have 4 elements, but has 3");
    Tank holed = tank(8);
    holed.path()[1] = null;
    assertThatNullPointerException().isThrownBy(() -> tank.copyFrom(holed)).withMessage("path");
    assertThat(tank.toRecord()).usingRecursiveComparison().isEqualTo(tank(5));
  }

  @Test
  void aJomlMatrixComesBackWithItsProperties() {
    InlineTestPoseRef pose = poses.get(poses.allocateOrThrow());
    Matrix4f dest = new Matrix4f();
    assertThat(pose.world(dest).properties()).as("zeros are no identity").isZero();
    for (Matrix4f matrix :
        new Matrix4f[] {
          new Matrix4f(),
          new Matrix4f().translation(1, 2, 3),
          new Matrix4f().rotationXYZ(1, 2, 3).translate(4, 5, 6),
          new Matrix4f().perspective(1, 2, 0.1f, 100)
        }) {
      pose.setWorld(matrix);
      assertThat(pose.world(dest)).isSameAs(dest).isEqualTo(matrix);
      assertThat(dest.properties()).isEqualTo(matrix.properties());
      assertThat(pose.world().invert()).isEqualTo(matrix.invert(new Matrix4f()));
    }
  }

  @Test
  void eachLibrarysElementsKeepTheirPlacesAndNames() {
    Pose value =
        new Pose(
            new Matrix4f().translation(1, 2, 3),
            new Matrix4x3d[] {new Matrix4x3d(), new Matrix4x3d().rotationX(1).translate(4, 5, 6)},
            new Quaternionf(1, 2, 3, 4),
            new Matrix4().setToTranslation(7, 8, 9),
            new Matrix3().setToTranslation(10, 11),
            new Matrix3f(1, 2, 3, 4, 5, 6, 7, 8, 9),
            new Quaternion(5, 6, 7, 8));
    InlineTestPoseRef pose = poses.get(poses.allocateOrThrow(value));
    assertThat(pose.toRecord()).usingRecursiveComparison().isEqualTo(value);
    assertThat(new float[] {pose.worldM31(), pose.gdx4M13(), pose.gdx3M12(), pose.jme3M01()})
        .containsExactly(2, 8, 11, 2);
    assertThat(pose.gdx4().val).isNotSameAs(value.gdx4().val);
  }

  static Tank tank(int seed) {
    return new Tank(
        new int[] {seed, 1, 2, 3},
        new Gun[] {
          new Gun(Particle.Kind.SMOKE, new short[] {(short) seed, 6, 7}),
          new Gun(Particle.Kind.SPARK, new short[] {8, 9, 10})
        },
        new Vector2f[] {new Vector2f(seed, 2), new Vector2f(3, 4)},
        new ParticleHandle[] {ParticleHandle.NULL, new ParticleHandle(seed)});
  }
}
