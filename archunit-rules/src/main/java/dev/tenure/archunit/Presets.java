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

  static final List<Selector> LIBGDX =
      join(
          cast(Role.RUNTIME, "com.badlogic.gdx.", "Application"),
          cast(Role.CONTEXT, "com.badlogic.gdx.", "Gdx"),
          cast(Role.SUBSYSTEM, "com.badlogic.gdx.", "Graphics", "Audio", "Input", "Files", "Net"),
          cast(
              Role.CALLBACK,
              "com.badlogic.gdx.",
              "ApplicationListener",
              "Screen",
              "InputProcessor",
              "LifecycleListener"),
          cast(
              Role.CLIENT_API,
              "com.badlogic.gdx.graphics.",
              "Texture",
              "TextureArray",
              "Texture3D",
              "Cubemap",
              "Mesh",
              "g2d.Batch",
              "g2d.SpriteBatch",
              "g2d.PolygonSpriteBatch",
              "g2d.CpuSpriteBatch",
              "g2d.SpriteCache",
              "g2d.BitmapFont",
              "g2d.TextureAtlas",
              "g3d.ModelBatch",
              "g3d.decals.DecalBatch",
              "g3d.utils.ModelBuilder",
              "glutils.ShaderProgram",
              "glutils.ShapeRenderer",
              "glutils.ImmediateModeRenderer20",
              "glutils.FrameBuffer",
              "glutils.FloatFrameBuffer",
              "glutils.FrameBufferCubemap",
              "glutils.HdpiUtils"),
          cast(
              Role.CLIENT_API,
              "com.badlogic.gdx.",
              "utils.ScreenUtils",
              "scenes.scene2d.Stage",
              "backends.lwjgl..",
              "backends.lwjgl3.."));

  static final List<Selector> JMONKEYENGINE =
      join(
          cast(Role.RUNTIME, "com.jme3.", "app.Application", "system.JmeContext"),
          cast(
              Role.SUBSYSTEM,
              "com.jme3.",
              "asset.AssetManager",
              "audio.AudioRenderer",
              "input.InputManager",
              "renderer.RenderManager",
              "app.state.AppStateManager"),
          cast(
              Role.CALLBACK,
              "com.jme3.",
              "app.Application",
              "app.state.AppState",
              "system.SystemListener",
              "scene.control.Control",
              "input.controls.InputListener",
              "post.SceneProcessor"),
          cast(
              Role.CLIENT_API,
              "com.jme3.",
              "renderer.opengl.GLRenderer",
              "renderer.lwjgl..",
              "system.lwjgl.."));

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
