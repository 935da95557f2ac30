package dev.tenure.samples.swarm.gl;

import dev.tenure.samples.swarm.render.Painter;
import org.lwjgl.opengl.GL32C;

/** Adds up light in a floating-point texture, on the thread's current OpenGL context. */
public final class GlPainter implements Painter {
  private final Target light = Target.create(GL32C.GL_RGBA16F);
  private final int lightProgram = Shaders.light();
  private final int filmProgram = Shaders.film();
  private final int vertexArray = GL32C.glGenVertexArrays();
  private int framesToSkip;
  private boolean skipping;

  /** Draws nothing of the next frames. */
  public void skipFrames(int count) {
    framesToSkip = count;
  }

  @Override
  public void clear() {
    skipping = framesToSkip > 0;
    if (skipping) {
      framesToSkip--;
      return;
    }
    GL32C.glBindFramebuffer(GL32C.GL_FRAMEBUFFER, light.framebuffer());
    GL32C.glViewport(0, 0, Target.WIDTH, Target.HEIGHT);
    GL32C.glClear(GL32C.GL_COLOR_BUFFER_BIT);
    GL32C.glEnable(GL32C.GL_BLEND);
    GL32C.glBlendFunc(GL32C.GL_ONE, GL32C.GL_ONE);
    GL32C.glUseProgram(lightProgram);
    GL32C.glBindVertexArray(vertexArray);
    GL32C.glEnableVertexAttribArray(Shaders.POSITION);
    GL32C.glEnableVertexAttribArray(Shaders.COLOUR);
  }

  @Override
  public void draw(Shape shape, long buffer, int offsetBytes, int vertexCount) {
    if (skipping) {
      return;
    }
    long colourOffset = offsetBytes + 2L * Float.BYTES;
    GL32C.glBindBuffer(GL32C.GL_ARRAY_BUFFER, (int) buffer);
    GL32C.glVertexAttribPointer(Shaders.POSITION, 2, GL32C.GL_FLOAT, false, STRIDE, offsetBytes);
    GL32C.glVertexAttribPointer(
        Shaders.COLOUR, 4, GL32C.GL_UNSIGNED_BYTE, true, STRIDE, colourOffset);
    GL32C.glDrawArrays(shape == Shape.LINES ? GL32C.GL_LINES : GL32C.GL_TRIANGLES, 0, vertexCount);
  }

  /** Turns the light of the last frame into a picture that fills a framebuffer. */
  void develop(int framebuffer, int width, int height) {
    GL32C.glBindFramebuffer(GL32C.GL_FRAMEBUFFER, framebuffer);
    GL32C.glViewport(0, 0, width, height);
    GL32C.glDisable(GL32C.GL_BLEND);
    GL32C.glDisableVertexAttribArray(Shaders.POSITION);
    GL32C.glDisableVertexAttribArray(Shaders.COLOUR);
    GL32C.glBindTexture(GL32C.GL_TEXTURE_2D, light.texture());
    GL32C.glGenerateMipmap(GL32C.GL_TEXTURE_2D);
    GL32C.glUseProgram(filmProgram);
    GL32C.glDrawArrays(GL32C.GL_TRIANGLES, 0, 3);
  }

  @Override
  public void close() {
    GL32C.glDeleteVertexArrays(vertexArray);
    GL32C.glDeleteProgram(filmProgram);
    GL32C.glDeleteProgram(lightProgram);
    light.close();
  }
}
