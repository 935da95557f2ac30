package dev.tenure.samples.swarm.gl;

import dev.tenure.samples.swarm.world.Player;
import dev.tenure.samples.swarm.world.World;
import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.opengl.GL;

/** A window whose OpenGL context is current, and the mouse in it. */
public final class Window implements AutoCloseable {
  /** What the player can ask for with a key. */
  public enum Command {
    SAVE(GLFW.GLFW_KEY_F5),
    LOAD(GLFW.GLFW_KEY_F9),
    ROLL_BACK(GLFW.GLFW_KEY_BACKSPACE);

    private final int key;

    Command(int key) {
      this.key = key;
    }
  }

  private final long handle;
  private final Set<Command> held = EnumSet.noneOf(Command.class);
  private final int[] width = new int[1];
  private final int[] height = new int[1];
  private final double[] cursorX = new double[1];
  private final double[] cursorY = new double[1];

  private Window(long handle) {
    this.handle = handle;
  }

  /** Opens the window, or returns null if there is no display or no OpenGL 3.2 on it. */
  public static @Nullable Window open() {
    if (!GLFW.glfwInit()) {
      return null;
    }
    GLFW.glfwWindowHint(GLFW.GLFW_CONTEXT_VERSION_MAJOR, 3);
    GLFW.glfwWindowHint(GLFW.GLFW_CONTEXT_VERSION_MINOR, 2);
    GLFW.glfwWindowHint(GLFW.GLFW_OPENGL_PROFILE, GLFW.GLFW_OPENGL_CORE_PROFILE);
    GLFW.glfwWindowHint(GLFW.GLFW_OPENGL_FORWARD_COMPAT, GLFW.GLFW_TRUE);
    long handle = GLFW.glfwCreateWindow(Target.WIDTH, Target.HEIGHT, "Swarm", 0, 0);
    if (handle == 0) {
      GLFW.glfwTerminate();
      return null;
    }
    GLFW.glfwSetWindowAspectRatio(handle, Target.WIDTH, Target.HEIGHT);
    GLFW.glfwMakeContextCurrent(handle);
    GLFW.glfwSwapInterval(1);
    GL.createCapabilities();
    return new Window(handle);
  }

  /** Reads the mouse and the keys. Returns false once the player has closed the window. */
  public boolean poll(Player player) {
    GLFW.glfwPollEvents();
    GLFW.glfwGetWindowSize(handle, width, height);
    if (GLFW.glfwGetWindowAttrib(handle, GLFW.GLFW_HOVERED) == GLFW.GLFW_TRUE && height[0] > 0) {
      GLFW.glfwGetCursorPos(handle, cursorX, cursorY);
      player.steerTo(
          (float) (2 * cursorX[0] / width[0] - 1) * World.ASPECT,
          (float) (1 - 2 * cursorY[0] / height[0]));
    }
    return !GLFW.glfwWindowShouldClose(handle)
        && GLFW.glfwGetKey(handle, GLFW.GLFW_KEY_ESCAPE) != GLFW.GLFW_PRESS;
  }

  /** Whether a command's key has gone down since the last time that this was asked. */
  public boolean wasPressed(Command command) {
    if (GLFW.glfwGetKey(handle, command.key) == GLFW.GLFW_PRESS) {
      return held.add(command);
    }
    held.remove(command);
    return false;
  }

  /** Shows the last frame that the painter drew. */
  public void show(GlPainter painter) {
    GLFW.glfwGetFramebufferSize(handle, width, height);
    painter.develop(0, width[0], height[0]);
    GLFW.glfwSwapBuffers(handle);
  }

  /** Sets the title. */
  public void setTitle(String title) {
    GLFW.glfwSetWindowTitle(handle, title);
  }

  @Override
  public void close() {
    GL.setCapabilities(null);
    GLFW.glfwDestroyWindow(handle);
    GLFW.glfwTerminate();
  }
}
