package dev.tenure.archunit;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** The roles that the classes of Tenure and of well-known libraries play. */
final class Presets {
  static final List<Selector> DEFAULTS =
      join(
          cast(Role.RUNTIME, "", Tenure.RUNTIME),
          cast(Role.CONTEXT, "", Tenure.CONTEXT),
          cast(Role.SUBSYSTEM, "", Tenure.SUBSYSTEM, Tenure.MANAGER),
          cast(Role.SYSTEM, "", Tenure.SYSTEM),
          cast(Role.MANAGER, "", Tenure.MANAGER),
          cast(Role.PHASE, "", Tenure.PHASE),
          cast(Role.MODULE, "", Tenure.MODULE),
          cast(Role.DEVICE, "", Tenure.DEVICE, Tenure.NULL_DEVICE),
          cast(Role.DEVICE_FACTORY, "", Tenure.DEVICE_FACTORY),
          cast(Role.GPU_API, "org.lwjgl.", "opengl..", "opengles..", "vulkan..", "egl..", "bgfx.."),
          cast(Role.GPU_API, "", "com.jogamp.opengl..", "javax.media.opengl.."),
          cast(Role.GPU_API, "com.badlogic.gdx.graphics.", "GL20", "GL30", "GL31", "GL32"),
          cast(
              Role.GPU_API,
              "com.jme3.renderer.opengl.",
              "GL",
              "GL2",
              "GL3",
              "GL4",
              "GLES_30",
              "GLExt",
              "GLFbo"),
          cast(Role.CLIENT_API, "org.lwjgl.", "glfw..", "sdl..", "nanovg.."),
          cast(Role.CLIENT_API, "", "com.jogamp.newt..", "javafx.stage..", "dev.tenure.opengl.."),
          cast(Role.CLIENT_API, "java.awt.", "Window", "Frame", "Dialog", "Robot", "SystemTray"),
          cast(Role.CLIENT_API, "javax.swing.", "JFrame", "JWindow", "JDialog", "JOptionPane"),
          cast(
              Role.PLATFORM_API,
              "org.lwjgl.system.",
              "windows..",
              "linux..",
              "macosx..",
              "freebsd.."),
          cast(Role.PLATFORM_API, "", "com.sun.jna.platform..", "sun.."));

  private Presets() {}

  private static Stream<Selector> cast(Role role, String prefix, String... names) {
    return Arrays.stream(names).map(name -> Selector.named(role, prefix + name, false));
  }

  @SafeVarargs
  private static List<Selector> join(Stream<Selector>... groups) {
    Stream.Builder<Selector> all = Stream.builder();
    for (Stream<Selector> group : groups) {
      group.forEach(all);
    }
    return all.build().toList();
  }
}
