package dev.tenure.samples.swarm.gl;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.lwjgl.opengl.GL32C;

/** Saves the picture to a file. */
public final class Png {
  private Png() {}

  /** Saves the last frame that the painter drew. */
  public static void save(GlPainter painter, Path file) throws IOException {
    int width = Target.WIDTH;
    int height = Target.HEIGHT;
    int[] pixels = new int[width * height];
    try (Target target = Target.create(GL32C.GL_RGBA8)) {
      painter.develop(target.framebuffer(), width, height);
      GL32C.glReadPixels(
          0, 0, width, height, GL32C.GL_BGRA, GL32C.GL_UNSIGNED_INT_8_8_8_8_REV, pixels);
    }
    BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    for (int row = 0; row < height; row++) {
      // OpenGL counts rows from the bottom.
      image.setRGB(0, height - 1 - row, width, 1, pixels, row * width, width);
    }
    try (OutputStream out = Files.newOutputStream(file)) {
      ImageIO.write(image, "png", out);
    }
  }
}
