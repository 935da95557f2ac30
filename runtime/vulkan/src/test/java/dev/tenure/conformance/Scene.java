package dev.tenure.conformance;

import dev.tenure.memory.Length;
import dev.tenure.memory.Struct;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector4f;

/** The data of the test's draws, and the shader that sums it up for each vertex. */
@SuppressWarnings("ArrayRecordComponent")
final class Scene {
  @Struct
  record Vertex(Vector3f position, int slot) {}

  record Light(Vector3f colour, boolean active) {}

  @Struct(layout = Struct.Layout.STD140)
  record Camera(
      Matrix4f transform, float scale, Vector3f eye, Quaternionf turn, @Length(2) Light[] lights) {}

  @Struct(layout = Struct.Layout.STD430)
  record Weights(@Length(3) float[] weights, Light extra) {}

  /** The loop keeps the GPU busy, so that the CPU is as far ahead as the fences let it be. */
  static final String SHADER =
      SceneCameraView.glsl("layout(binding = 0) uniform", "camera")
          + SceneWeightsView.glsl("layout(binding = 1) readonly buffer", "")
          + """
          layout(std430, binding = 2) buffer Results { vec4 results[]; };
          layout(location = 0) in vec3 position;
          layout(location = 1) in int slot;

          void main() {
            uint noise = uint(slot) + 1;
            for (int i = 0; i < 60000; i++) {
              noise = noise * noise + 12345u;
            }
            Light light = camera.lights[1];
            vec3 sum = camera.eye * camera.scale + (light.active_ ? light.colour : extra.colour);
            results[slot] = camera.transform * vec4(position, 1) + vec4(sum, weights[2]) + camera.turn;
            results[slot].w += float(noise == 0);
            gl_PointSize = 1;
          }
          """;

  private Scene() {}

  /** What the shader should give. Every number is small and whole, so nothing is rounded. */
  static Vector4f expected(Vertex vertex, Camera camera, Weights weights) {
    Light light = camera.lights()[1];
    Vector3f sum =
        new Vector3f(camera.eye())
            .mul(camera.scale())
            .add(light.active() ? light.colour() : weights.extra().colour());
    Quaternionf turn = camera.turn();
    return camera
        .transform()
        .transform(new Vector4f(vertex.position(), 1))
        .add(new Vector4f(sum, weights.weights()[2]))
        .add(turn.x, turn.y, turn.z, turn.w);
  }
}
