package dev.tenure.checks.bugpatterns;

import dev.tenure.checks.testing.Cases;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class SharedSnapshotTest {
  @TestFactory
  Stream<DynamicTest> forms() {
    return Cases.withTenure()
        .add(
            "matrices and arrays by reference, at any depth",
            """
            class Game {
              record Pose(float time, com.badlogic.gdx.math.Matrix4 bone) {}

              @Pooled
              record Ship(org.joml.Matrix4f world, int[] ammo, @Inline(2) int[] crew) {}

              @Pooled
              record Actor(Pose pose) {}

              void ships(GameShipPool ships, GameShipPool snapshot) {
                snapshot.copyFrom(ships); // BUG: SharedSnapshot
              }

              Consumer<GameActorPool> actors(GameActorPool snapshot) {
                return snapshot::copyFrom; // BUG: SharedSnapshot
              }
            }
            """)
        .saying("share 'world' and 'ammo', which Ship", "share 'pose'", "@Inline(4)")
        .add(
            "values, and references that could not be inline",
            """
            class Game {
              record Pose(@Inline org.joml.Matrix4f bone) {}

              @Pooled
              record Ship(
                  @Inline org.joml.Matrix4f world,
                  org.joml.Quaternionf turn,
                  @Inline(4) int[] ammo,
                  Pose pose,
                  org.joml.Matrix4fc readOnly,
                  String[] names) {}

              @Pooled
              record Mesh(float[] vertices) {}

              void ships(GameShipPool ships, GameShipPool snapshot) {
                snapshot.copyFrom(ships);
              }

              void oneMesh(GameMeshRef mesh, Mesh value) {
                mesh.copyFrom(value);
              }

              @SuppressWarnings("SharedSnapshot")
              void meshes(GameMeshPool meshes, GameMeshPool snapshot) {
                snapshot.copyFrom(meshes);
              }
            }
            """)
        .tests();
  }
}
