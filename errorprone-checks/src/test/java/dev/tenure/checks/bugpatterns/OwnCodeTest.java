package dev.tenure.checks.bugpatterns;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenure.checks.testing.Javac;
import dev.tenure.checks.testing.Result;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class OwnCodeTest {
  private static Javac runtime(String... modules) {
    Javac javac = Javac.of();
    for (String module : modules) {
      javac.files(Path.of("../runtime", module, "src/main/java"));
    }
    return javac;
  }

  @Test
  void theRuntimeGivesNoFinding() {
    Result result =
        (Javac.MODERN ? runtime("core", "memory", "opengl", "vulkan") : runtime("core"))
            .withLeaks()
            .compile();
    assertThat(result.sources()).containsKey("dev/tenure/pool/FramePool.java");
    assertThat(result.findings()).isEmpty();
  }

  @Test
  void generatedPoolsGiveNoFinding() {
    Result result =
        Javac.of(
                """
                import dev.tenure.pool.*;
                public class Level {
                  public enum Kind { FIRE, SMOKE }
                  public record Vec3(float x, float y, float z) {}
                  public record Box(Vec3 min, Vec3 max, Kind kind) {}
                  @Pooled(capacity = 8) public record Emitter(LevelEmitterHandle parent, LevelBulletHandle last) {}
                  @Pooled public record Spark(
                      boolean z, byte b, short s, char c, int i, long j, float f, double d, Kind kind, Box box,
                      org.joml.Vector3f velocity, com.badlogic.gdx.math.Vector2 uv, LevelEmitterHandle emitter,
                      String name, java.util.List<String> tags, int[] frames, java.nio.ByteBuffer pixels,
                      com.badlogic.gdx.graphics.Texture texture) {}
                  @Pooled public static class Bullet implements Resettable { float life; public void reset() { life = 0; } }
                  @Pooled static class Shell implements com.badlogic.gdx.utils.Pool.Poolable { public void reset() {} }
                  @Pooled static class Plain {}
                }
                """)
            .compile();
    assertThat(result.output().resolve("LevelSparkPool.java")).exists();
    assertThat(result.findings()).isEmpty();
  }

  @Test
  void generatedViewsGiveNoFinding() {
    Result result =
        Javac.of(
                """
                import dev.tenure.memory.*;
                public class Gpu {
                  public enum Kind { FIRE, SMOKE }
                  public record Vec3(float x, float y, float z) {}
                  @dev.tenure.pool.Pooled public record Mesh(int id) {}
                  @Struct public record Light(Vec3 colour, float range) {}
                  @Struct public record Draw(
                      boolean z, byte b, short s, char c, int i, long j, float f, double d, Kind kind, Light light,
                      org.joml.Vector3f origin, GpuMeshHandle mesh, @Length(16) float[] matrix, @Length(3) byte[] pad) {}
                }
                """)
            .compile();
    assertThat(result.output().resolve("GpuDrawArray.java")).exists();
    assertThat(result.findings()).isEmpty();
  }
}
