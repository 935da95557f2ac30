package dev.tenure.samples.swarm.gl;

import org.lwjgl.opengl.GL32C;

/** The two programs that draw the game. */
final class Shaders {
  static final int POSITION = 0;
  static final int COLOUR = 1;

  private Shaders() {}

  /** Draws field coordinates as light. */
  static int light() {
    return link(
        """
        in vec2 position;
        in vec4 colour;
        out vec4 tint;
        void main() {
          tint = colour;
          gl_Position = vec4(position.x * 9.0 / 16.0, position.y, 0, 1);
        }
        """,
        """
        in vec4 tint;
        out vec4 pixel;
        void main() {
          pixel = vec4(tint.rgb * tint.rgb * tint.a * tint.a * 4.0, 1);
        }
        """);
  }

  /** Covers the screen with the light, a bloom from its mipmaps, and a night sky. */
  static int film() {
    return link(
        """
        out vec2 uv;
        void main() {
          uv = 2.0 * vec2(gl_VertexID & 1, gl_VertexID >> 1);
          gl_Position = vec4(2.0 * uv - 1.0, 0, 1);
        }
        """,
        """
        uniform sampler2D light;
        in vec2 uv;
        out vec4 pixel;
        vec3 blur(float level) {
          vec2 d = 0.7 * exp2(level) / vec2(textureSize(light, 0));
          vec2 e = vec2(d.x, -d.y);
          return 0.25 * (textureLod(light, uv + d, level) + textureLod(light, uv - d, level)
              + textureLod(light, uv + e, level) + textureLod(light, uv - e, level)).rgb;
        }
        void main() {
          vec3 sum = textureLod(light, uv, 0.0).rgb + 0.25 * blur(2.0) + 0.2 * blur(3.0);
          vec3 sky = vec3(0.004, 0.006, 0.018) * (1.2 - length(uv - 0.5));
          pixel = vec4(sqrt(1.0 - exp(-sum - sky)), 1);
        }
        """);
  }

  private static int link(String vertex, String fragment) {
    int program = GL32C.glCreateProgram();
    attach(program, GL32C.GL_VERTEX_SHADER, vertex);
    attach(program, GL32C.GL_FRAGMENT_SHADER, fragment);
    GL32C.glBindAttribLocation(program, POSITION, "position");
    GL32C.glBindAttribLocation(program, COLOUR, "colour");
    GL32C.glLinkProgram(program);
    if (GL32C.glGetProgrami(program, GL32C.GL_LINK_STATUS) == GL32C.GL_FALSE) {
      String log = GL32C.glGetProgramInfoLog(program);
      GL32C.glDeleteProgram(program);
      throw new IllegalStateException("Cannot link: " + log);
    }
    return program;
  }

  private static void attach(int program, int stage, String source) {
    int shader = GL32C.glCreateShader(stage);
    GL32C.glShaderSource(shader, "#version 150\n" + source);
    GL32C.glCompileShader(shader);
    if (GL32C.glGetShaderi(shader, GL32C.GL_COMPILE_STATUS) == GL32C.GL_FALSE) {
      String log = GL32C.glGetShaderInfoLog(shader);
      GL32C.glDeleteShader(shader);
      throw new IllegalStateException("Cannot compile: " + log);
    }
    GL32C.glAttachShader(program, shader);
    GL32C.glDeleteShader(shader);
  }
}
