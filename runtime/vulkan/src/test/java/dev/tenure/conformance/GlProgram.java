package dev.tenure.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.Map;
import org.lwjgl.opengl.GL33C;

/** A linked program of one vertex shader, in the current OpenGL context. */
final class GlProgram {
  final int name = GL33C.glCreateProgram();

  GlProgram(String source) {
    int shader = GL33C.glCreateShader(GL33C.GL_VERTEX_SHADER);
    GL33C.glShaderSource(shader, "#version 430\n" + source);
    GL33C.glCompileShader(shader);
    assertThat(GL33C.glGetShaderi(shader, GL33C.GL_COMPILE_STATUS))
        .as("%s%s", GL33C.glGetShaderInfoLog(shader), source)
        .isOne();
    GL33C.glAttachShader(name, shader);
    GL33C.glLinkProgram(name);
    assertThat(GL33C.glGetProgrami(name, GL33C.GL_LINK_STATUS))
        .as("%s", GL33C.glGetProgramInfoLog(name))
        .isOne();
  }

  int bytesOfBlock() {
    return GL33C.glGetActiveUniformBlocki(name, 0, GL33C.GL_UNIFORM_BLOCK_DATA_SIZE);
  }

  /** Where the driver reads each uniform, with every element of an array by its own name. */
  Map<String, Place> places() {
    Map<String, Place> places = new HashMap<>();
    for (int i = 0; i < GL33C.glGetProgrami(name, GL33C.GL_ACTIVE_UNIFORMS); i++) {
      String first = GL33C.glGetActiveUniformName(name, i);
      for (int index = 0; index < ask(i, GL33C.GL_UNIFORM_SIZE); index++) {
        int offset =
            ask(i, GL33C.GL_UNIFORM_OFFSET) + index * ask(i, GL33C.GL_UNIFORM_ARRAY_STRIDE);
        places.put(
            first.replaceFirst("\\[0]$", "[" + index + "]"),
            new Place(offset, ask(i, GL33C.GL_UNIFORM_MATRIX_STRIDE)));
      }
    }
    return places;
  }

  private int ask(int uniform, int property) {
    return GL33C.glGetActiveUniformsi(name, uniform, property);
  }
}
