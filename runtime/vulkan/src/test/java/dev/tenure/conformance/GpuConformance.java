package dev.tenure.conformance;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenure.conformance.Renderer.Range;
import dev.tenure.conformance.Scene.Camera;
import dev.tenure.conformance.Scene.Light;
import dev.tenure.conformance.Scene.Vertex;
import dev.tenure.conformance.Scene.Weights;
import dev.tenure.rhi.TransientBufferAllocator;
import java.util.Random;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.junit.jupiter.api.Test;

/** What the RHI also promises of a device that can draw. */
abstract class GpuConformance extends RhiConformance {
  private static final int FRAMES = 40;
  private static final int DRAWS = 2;
  private static final int POINTS = 3;

  private final Random random = new Random(1);
  private final SceneCameraView.Cursor cameras = new SceneCameraView.Cursor();
  private final float[] expected = new float[4 * FRAMES * DRAWS * POINTS];
  private int slots;

  abstract Renderer renderer(int slots);

  @Test
  void aShaderReadsWhatEachFrameWrote() {
    assertThat(device.canDraw()).isTrue();
    try (Renderer renderer = renderer(FRAMES * DRAWS * POINTS)) {
      for (int frame = 0; frame < FRAMES; frame++) {
        device.beginFrame();
        for (int draw = 0; draw < DRAWS; draw++) {
          draw(device.transientBuffers(), renderer);
        }
        device.endFrame();
      }
      // Read once, since a read would wait for the GPU and do the fences' work for them.
      assertThat(renderer.results()).containsExactly(expected);
    }
  }

  private void draw(TransientBufferAllocator buffers, Renderer renderer) {
    Camera camera =
        new Camera(
            new Matrix4f().set(numbers(16)),
            number(),
            vector(),
            new Quaternionf(number(), number(), number(), number()),
            new Light[] {light(), light()});
    Weights weights = new Weights(numbers(3), light());
    cameras.allocateOrThrow(buffers.uniforms()).copyFrom(camera);
    SceneWeightsView.allocateOrThrow(buffers.storage()).copyFrom(weights);
    var indices = buffers.indices().allocateOrThrow(4L * POINTS);
    var vertices = SceneVertexArray.allocateOrThrow(buffers.vertices(), POINTS);
    for (int i = 0; i < POINTS; i++) {
      Vertex vertex = new Vertex(vector(), slots++);
      vertices.get(i).copyFrom(vertex);
      indices.setAtIndex(JAVA_INT, i, POINTS - 1 - i);
      Vector4f result = Scene.expected(vertex, camera, weights);
      for (int part = 0; part < 4; part++) {
        expected[4 * vertex.slot() + part] = result.get(part);
      }
    }
    buffers.flush();
    renderer.draw(
        new Range(buffers.vertices()),
        new Range(buffers.indices()),
        POINTS,
        new Range(buffers.uniforms()),
        new Range(buffers.storage()));
  }

  private Light light() {
    return new Light(vector(), random.nextBoolean());
  }

  private Vector3f vector() {
    return new Vector3f(numbers(3));
  }

  private float[] numbers(int count) {
    float[] numbers = new float[count];
    for (int i = 0; i < count; i++) {
      numbers[i] = number();
    }
    return numbers;
  }

  private float number() {
    return random.nextInt(1, 100);
  }
}
