package dev.tenure.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.opengl.GL43C.GL_SHADER_STORAGE_BUFFER;

import dev.tenure.memory.Struct.Attribute;
import org.lwjgl.opengl.GL43C;

/** Draws in the current context. What it makes goes with that context. */
final class GlRenderer implements Renderer {
  private final int slots;
  private final int results = GL43C.glGenBuffers();

  GlRenderer(int slots) {
    this.slots = slots;
    GL43C.glBindFramebuffer(GL43C.GL_FRAMEBUFFER, GL43C.glGenFramebuffers());
    GL43C.glFramebufferParameteri(GL43C.GL_FRAMEBUFFER, GL43C.GL_FRAMEBUFFER_DEFAULT_WIDTH, 1);
    GL43C.glFramebufferParameteri(GL43C.GL_FRAMEBUFFER, GL43C.GL_FRAMEBUFFER_DEFAULT_HEIGHT, 1);
    GL43C.glEnable(GL43C.GL_RASTERIZER_DISCARD);
    GL43C.glBindVertexArray(GL43C.glGenVertexArrays());
    GL43C.glUseProgram(new GlProgram(Scene.SHADER).name);
    GL43C.glBindBufferBase(GL_SHADER_STORAGE_BUFFER, 2, results);
    GL43C.glBufferData(GL_SHADER_STORAGE_BUFFER, new float[4 * slots], GL43C.GL_STREAM_READ);
  }

  @Override
  public void draw(Range vertices, Range indices, int count, Range camera, Range weights) {
    GL43C.glBindVertexBuffer(
        0, (int) vertices.buffer(), vertices.offset(), (int) SceneVertexView.BYTES);
    int location = 0;
    for (Attribute attribute : SceneVertexView.ATTRIBUTES) {
      if (attribute.type() == Attribute.Type.FLOAT) {
        GL43C.glVertexAttribFormat(
            location, attribute.count(), attribute.glType(), false, attribute.offset());
      } else {
        GL43C.glVertexAttribIFormat(
            location, attribute.count(), attribute.glType(), attribute.offset());
      }
      GL43C.glVertexAttribBinding(location, 0);
      GL43C.glEnableVertexAttribArray(location++);
    }
    GL43C.glBindBufferRange(
        GL43C.GL_UNIFORM_BUFFER, 0, (int) camera.buffer(), camera.offset(), SceneCameraView.BYTES);
    GL43C.glBindBufferRange(
        GL_SHADER_STORAGE_BUFFER,
        1,
        (int) weights.buffer(),
        weights.offset(),
        SceneWeightsView.BYTES);
    GL43C.glBindBuffer(GL43C.GL_ELEMENT_ARRAY_BUFFER, (int) indices.buffer());
    GL43C.glDrawElements(GL43C.GL_POINTS, count, GL43C.GL_UNSIGNED_INT, indices.offset());
  }

  @Override
  public float[] results() {
    float[] floats = new float[4 * slots];
    GL43C.glMemoryBarrier(GL43C.GL_BUFFER_UPDATE_BARRIER_BIT);
    GL43C.glBindBuffer(GL_SHADER_STORAGE_BUFFER, results);
    GL43C.glGetBufferSubData(GL_SHADER_STORAGE_BUFFER, 0, floats);
    return floats;
  }

  @Override
  public void close() {
    assertThat(GL43C.glGetError()).isZero();
  }
}
