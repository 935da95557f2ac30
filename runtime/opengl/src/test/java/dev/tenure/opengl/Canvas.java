package dev.tenure.opengl;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenure.rhi.TransientAllocation;
import dev.tenure.rhi.TransientBufferAllocator;
import java.lang.foreign.ValueLayout;
import org.lwjgl.opengl.GL32C;

/** A game's own GL code: one row of pixels, each painted by one quad. */
final class Canvas {
  /** Two floats and a colour. It does not divide 16, so the base vertex needs its own multiple. */
  private static final int STRIDE = 12;

  record Quad(TransientAllocation vertices, TransientAllocation indices) {}

  private final int width;

  Canvas(int width) {
    this.width = width;
    GL32C.glBindFramebuffer(GL32C.GL_FRAMEBUFFER, GL32C.glGenFramebuffers());
    int target = GL32C.glGenRenderbuffers();
    GL32C.glBindRenderbuffer(GL32C.GL_RENDERBUFFER, target);
    GL32C.glRenderbufferStorage(GL32C.GL_RENDERBUFFER, GL32C.GL_RGBA8, width, 1);
    GL32C.glFramebufferRenderbuffer(
        GL32C.GL_FRAMEBUFFER, GL32C.GL_COLOR_ATTACHMENT0, GL32C.GL_RENDERBUFFER, target);
    GL32C.glViewport(0, 0, width, 1);
    GL32C.glClear(GL32C.GL_COLOR_BUFFER_BIT);
    GL32C.glBindVertexArray(GL32C.glGenVertexArrays());

    int program = GL32C.glCreateProgram();
    attach(
        program,
        GL32C.GL_VERTEX_SHADER,
        "in vec2 at; in vec4 tint; flat out vec4 c;"
            + "void main() { c = tint; gl_Position = vec4(at, 0, 1); }");
    attach(program, GL32C.GL_FRAGMENT_SHADER, "flat in vec4 c; out vec4 o; void main() { o = c; }");
    GL32C.glBindAttribLocation(program, 0, "at");
    GL32C.glBindAttribLocation(program, 1, "tint");
    GL32C.glLinkProgram(program);
    GL32C.glUseProgram(program);
    GL32C.glEnableVertexAttribArray(0);
    GL32C.glEnableVertexAttribArray(1);
  }

  static Quad allocate(TransientBufferAllocator buffers, int indexStride) {
    return new Quad(
        buffers.allocateVerticesOrThrow(4, STRIDE, STRIDE),
        buffers.allocateIndicesOrThrow(6, indexStride));
  }

  void fill(Quad quad, int pixel, int colour) {
    var vertices = quad.vertices().data();
    for (int corner = 0; corner < 4; corner++) {
      long at = (long) corner * STRIDE;
      vertices.set(ValueLayout.JAVA_FLOAT, at, 2f * (pixel + corner % 2) / width - 1);
      vertices.set(ValueLayout.JAVA_FLOAT, at + 4, corner < 2 ? -1 : 1);
      vertices.set(ValueLayout.JAVA_INT, at + 8, colour);
    }
    int[] corners = {0, 1, 2, 2, 1, 3};
    for (int i = 0; i < corners.length; i++) {
      if (hasShortIndices(quad)) {
        quad.indices().data().setAtIndex(ValueLayout.JAVA_SHORT, i, (short) corners[i]);
      } else {
        quad.indices().data().setAtIndex(ValueLayout.JAVA_INT, i, corners[i]);
      }
    }
  }

  void draw(Quad quad) {
    GL32C.glBindBuffer(GL32C.GL_ARRAY_BUFFER, (int) quad.vertices().buffer().nativeHandle());
    GL32C.glVertexAttribPointer(0, 2, GL32C.GL_FLOAT, false, STRIDE, 0);
    GL32C.glVertexAttribPointer(1, 4, GL32C.GL_UNSIGNED_BYTE, true, STRIDE, 8);
    GL32C.glBindBuffer(GL32C.GL_ELEMENT_ARRAY_BUFFER, (int) quad.indices().buffer().nativeHandle());
    GL32C.glDrawElementsBaseVertex(
        GL32C.GL_TRIANGLES,
        6,
        hasShortIndices(quad) ? GL32C.GL_UNSIGNED_SHORT : GL32C.GL_UNSIGNED_INT,
        quad.indices().offsetBytes(),
        quad.vertices().offsetBytes() / STRIDE);
  }

  int[] pixels() {
    int[] pixels = new int[width];
    GL32C.glReadPixels(0, 0, width, 1, GL32C.GL_RGBA, GL32C.GL_UNSIGNED_BYTE, pixels);
    assertThat(GL32C.glGetError()).isEqualTo(GL32C.GL_NO_ERROR);
    return pixels;
  }

  private static boolean hasShortIndices(Quad quad) {
    return quad.indices().sizeBytes() == 12;
  }

  private static void attach(int program, int stage, String source) {
    int shader = GL32C.glCreateShader(stage);
    GL32C.glShaderSource(shader, "#version 150\n" + source);
    GL32C.glCompileShader(shader);
    assertThat(GL32C.glGetShaderi(shader, GL32C.GL_COMPILE_STATUS))
        .as(GL32C.glGetShaderInfoLog(shader))
        .isOne();
    GL32C.glAttachShader(program, shader);
  }
}
