package dev.tenure.archunit.internal.roles;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The roles that the classes of Tenure and of well-known libraries play. */
public final class Presets {
  static final String ACTOR = "com.badlogic.gdx.scenes.scene2d.Actor";

  public static final List<Selector> DEFAULTS =
      join(
          cast(RoleKey.RUNTIME, "", Tenure.RUNTIME),
          cast(RoleKey.CONTEXT, "", Tenure.CONTEXT),
          cast(RoleKey.SUBSYSTEM, "", Tenure.SUBSYSTEM, Tenure.MANAGER),
          cast(RoleKey.SYSTEM, "", Tenure.SYSTEM),
          cast(RoleKey.MANAGER, "", Tenure.MANAGER),
          cast(RoleKey.PHASE, "", Tenure.PHASE),
          cast(RoleKey.MODULE, "", Tenure.MODULE),
          cast(RoleKey.DEVICE, "", Tenure.DEVICE, Tenure.NULL_DEVICE),
          cast(RoleKey.DEVICE_FACTORY, "", Tenure.DEVICE_FACTORY),
          cast(
              RoleKey.GPU_API,
              "org.lwjgl.",
              "opengl..",
              "opengles..",
              "vulkan..",
              "egl..",
              "bgfx.."),
          cast(RoleKey.GPU_API, "", "com.jogamp.opengl..", "javax.media.opengl.."),
          cast(RoleKey.GPU_API, "com.badlogic.gdx.graphics.", "GL20", "GL30", "GL31", "GL32"),
          cast(
              RoleKey.GPU_API,
              "com.jme3.renderer.opengl.",
              "GL",
              "GL2",
              "GL3",
              "GL4",
              "GLES_30",
              "GLExt",
              "GLFbo"),
          cast(RoleKey.CLIENT_API, "org.lwjgl.", "glfw..", "sdl..", "nanovg.."),
          cast(
              RoleKey.CLIENT_API,
              "",
              "com.jogamp.newt..",
              "javafx.stage..",
              "dev.tenure.opengl..",
              "dev.tenure.vulkan.."),
          cast(RoleKey.CLIENT_API, "java.awt.", "Window", "Frame", "Dialog", "Robot", "SystemTray"),
          cast(RoleKey.CLIENT_API, "javax.swing.", "JFrame", "JWindow", "JDialog", "JOptionPane"),
          cast(
              RoleKey.PLATFORM_API,
              "org.lwjgl.system.",
              "windows..",
              "linux..",
              "macosx..",
              "freebsd.."),
          cast(RoleKey.PLATFORM_API, "", "com.sun.jna.platform..", "sun.."));

  public static final List<Selector> LIBGDX =
      join(
          cast(RoleKey.RUNTIME, "com.badlogic.gdx.", "Application"),
          cast(RoleKey.CONTEXT, "com.badlogic.gdx.", "Gdx"),
          cast(
              RoleKey.SUBSYSTEM, "com.badlogic.gdx.", "Graphics", "Audio", "Input", "Files", "Net"),
          cast(
              RoleKey.CALLBACK,
              "com.badlogic.gdx.",
              "ApplicationListener",
              "Screen",
              "InputProcessor",
              "LifecycleListener"),
          cast(
              RoleKey.CLIENT_API,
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
              RoleKey.CLIENT_API,
              "com.badlogic.gdx.",
              "utils.ScreenUtils",
              "scenes.scene2d.Stage",
              "backends.lwjgl..",
              "backends.lwjgl3.."));

  public static final List<Selector> JMONKEYENGINE =
      join(
          cast(RoleKey.RUNTIME, "com.jme3.", "app.Application", "system.JmeContext"),
          cast(
              RoleKey.SUBSYSTEM,
              "com.jme3.",
              "asset.AssetManager",
              "audio.AudioRenderer",
              "input.InputManager",
              "renderer.RenderManager",
              "app.state.AppStateManager"),
          cast(
              RoleKey.CALLBACK,
              "com.jme3.",
              "app.Application",
              "app.state.AppState",
              "system.SystemListener",
              "scene.control.Control",
              "input.controls.InputListener",
              "post.SceneProcessor"),
          cast(
              RoleKey.CLIENT_API,
              "com.jme3.",
              "renderer.opengl.GLRenderer",
              "renderer.lwjgl..",
              "system.lwjgl.."));

  public static final List<FrameMethod> LIBGDX_FRAMES =
      join(
          perFrame("com.badlogic.gdx.ApplicationListener", "render"),
          perFrame("com.badlogic.gdx.Screen", "render"),
          perFrame("com.badlogic.gdx.scenes.scene2d.Stage", "act", "draw"),
          perFrame(ACTOR, "act", "draw"),
          perFrame("com.badlogic.gdx.scenes.scene2d.Action", "act"),
          perFrame("com.badlogic.gdx.scenes.scene2d.actions.TemporalAction", "update"),
          perFrame("com.badlogic.gdx.scenes.scene2d.utils.Drawable", "draw"),
          perFrame("com.badlogic.ashley.core.EntitySystem", "update"),
          perFrame("com.badlogic.ashley.systems.IteratingSystem", "processEntity"),
          perFrame("com.badlogic.ashley.systems.SortedIteratingSystem", "processEntity"));

  public static final List<FrameMethod> JMONKEYENGINE_FRAMES =
      join(
          perFrame("com.jme3.system.SystemListener", "update"),
          perFrame("com.jme3.app.SimpleApplication", "simpleUpdate", "simpleRender"),
          perFrame("com.jme3.app.state.AppState", "update", "render", "postRender"),
          perFrame("com.jme3.scene.control.Control", "update", "render"),
          perFrame("com.jme3.scene.control.AbstractControl", "controlUpdate", "controlRender"),
          perFrame("com.jme3.post.SceneProcessor", "preFrame", "postQueue", "postFrame"));

  static final List<String> FRAMEWORKS = List.of("com.badlogic.gdx.", "com.jme3.");

  /** From these, every loader and every class that can be saved is within reach. */
  static final List<String> LOADERS =
      List.of(
          "com.badlogic.gdx.assets.AssetManager",
          "com.jme3.asset.DesktopAssetManager",
          "com.jme3.util.clone.Cloner");

  /** What runs only under a switch for debugging, and LWJGL's downcalls, which the JIT compiles. */
  static final List<String> NOT_FOLLOWED =
      List.of("org.lwjgl.system.MemoryManage$DebugAllocator", "org.lwjgl.system.JNI");

  static final Map<String, String> SCREEN_CHANGERS =
      Map.of("setScreen", "com/badlogic/gdx/Game", "<init>", "com/badlogic/gdx/Screen");

  /** The members that load, compile, warn, or make and free buffers and images, by their owners. */
  static final Map<String, Set<String>> CHORES =
      Map.ofEntries(
          chore("java/io/FileInputStream", "<init>"),
          chore("java/lang/Class", "forName", "getDeclaredFields", "getDeclaredMethods"),
          chore("java/nio/ByteBuffer", "allocate", "allocateDirect"),
          chore("java/nio/FloatBuffer", "allocate"),
          chore("java/nio/ShortBuffer", "allocate"),
          chore("java/util/logging/Level", "WARNING", "SEVERE"),
          chore("java/util/logging/Logger", "warning", "severe"),
          chore("com/badlogic/gdx/Application", "error"),
          chore("com/badlogic/gdx/files/FileHandle", "read", "readBytes", "readString"),
          chore("com/badlogic/gdx/graphics/GL20", "glCompileShader", "glLinkProgram"),
          chore("com/jme3/asset/AssetInfo", "openStream"),
          chore(
              "com/jme3/asset/AssetManager",
              "loadAsset",
              "loadMaterial",
              "loadModel",
              "loadTexture"),
          chore("com/jme3/renderer/opengl/GL", "glCompileShader", "glLinkProgram"),
          chore("com/jme3/renderer/opengl/TextureUtil", "uploadTexture"),
          chore("com/jme3/texture/Image", "<init>"),
          chore("com/jme3/util/BufferAllocator", "allocate", "destroyDirectBuffer"),
          chore("com/jme3/util/NativeObjectManager", "registerObject"));

  private Presets() {}

  private static Map.Entry<String, Set<String>> chore(String owner, String... members) {
    return Map.entry(owner, Set.of(members));
  }

  private static Stream<FrameMethod> perFrame(String type, String... names) {
    return Arrays.stream(names).map(name -> new FrameMethod(type, name));
  }

  private static Stream<Selector> cast(RoleKey role, String prefix, String... names) {
    return Arrays.stream(names).map(name -> Selector.named(role, prefix + name, false));
  }

  @SafeVarargs
  private static <T> List<T> join(Stream<T>... groups) {
    Stream.Builder<T> all = Stream.builder();
    for (Stream<T> group : groups) {
      group.forEach(all);
    }
    return all.build().toList();
  }
}
