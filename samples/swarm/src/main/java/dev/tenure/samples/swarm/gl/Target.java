package dev.tenure.samples.swarm.gl;

import org.lwjgl.opengl.GL32C;

/** A texture of the picture's size, and the framebuffer that draws into it. */
record Target(int texture, int framebuffer) implements AutoCloseable {
  static final int WIDTH = 1280;
  static final int HEIGHT = 720;

  static Target create(int format) {
    Target target = new Target(GL32C.glGenTextures(), GL32C.glGenFramebuffers());
    int flat = GL32C.GL_TEXTURE_2D;
    GL32C.glBindTexture(flat, target.texture);
    GL32C.glTexImage2D(flat, 0, format, WIDTH, HEIGHT, 0, GL32C.GL_RGBA, GL32C.GL_FLOAT, 0);
    GL32C.glTexParameteri(flat, GL32C.GL_TEXTURE_MIN_FILTER, GL32C.GL_LINEAR_MIPMAP_NEAREST);
    GL32C.glTexParameteri(flat, GL32C.GL_TEXTURE_WRAP_S, GL32C.GL_CLAMP_TO_EDGE);
    GL32C.glTexParameteri(flat, GL32C.GL_TEXTURE_WRAP_T, GL32C.GL_CLAMP_TO_EDGE);
    GL32C.glBindFramebuffer(GL32C.GL_FRAMEBUFFER, target.framebuffer);
    GL32C.glFramebufferTexture(GL32C.GL_FRAMEBUFFER, GL32C.GL_COLOR_ATTACHMENT0, target.texture, 0);
    return target;
  }

  @Override
  public void close() {
    GL32C.glDeleteFramebuffers(framebuffer);
    GL32C.glDeleteTextures(texture);
  }
}
