package dev.tenure.opengl;

import static org.lwjgl.egl.EGL15.EGL_CONTEXT_MAJOR_VERSION;
import static org.lwjgl.egl.EGL15.EGL_CONTEXT_MINOR_VERSION;
import static org.lwjgl.egl.EGL15.EGL_CONTEXT_OPENGL_COMPATIBILITY_PROFILE_BIT;
import static org.lwjgl.egl.EGL15.EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT;
import static org.lwjgl.egl.EGL15.EGL_CONTEXT_OPENGL_PROFILE_MASK;
import static org.lwjgl.egl.EGL15.EGL_DEFAULT_DISPLAY;
import static org.lwjgl.egl.EGL15.EGL_NONE;
import static org.lwjgl.egl.EGL15.EGL_NO_CONTEXT;
import static org.lwjgl.egl.EGL15.EGL_NO_DISPLAY;
import static org.lwjgl.egl.EGL15.EGL_NO_SURFACE;
import static org.lwjgl.egl.EGL15.EGL_OPENGL_API;
import static org.lwjgl.egl.EGL15.EGL_OPENGL_BIT;
import static org.lwjgl.egl.EGL15.EGL_PBUFFER_BIT;
import static org.lwjgl.egl.EGL15.EGL_RENDERABLE_TYPE;
import static org.lwjgl.egl.EGL15.EGL_SURFACE_TYPE;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.egl.EGL;
import org.lwjgl.egl.EGL15;
import org.lwjgl.opengl.GL;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;

/**
 * An EGL context with no window. A second device on the same thread finds it current and shares it,
 * so it lives until its last user lets go.
 */
final class HeadlessContext {
  private static final int EGL_PLATFORM_SURFACELESS_MESA = 0x31DD;
  private static final Map<Long, HeadlessContext> OPEN = new ConcurrentHashMap<>();

  private final long display;
  private final long handle;
  private final AtomicInteger users = new AtomicInteger(1);

  private HeadlessContext(long display, long handle) {
    this.display = display;
    this.handle = handle;
  }

  /** Makes a context and makes it current. */
  static HeadlessContext create() {
    long display = openDisplay();
    HeadlessContext context = new HeadlessContext(display, createContext(display));
    try {
      check(
          EGL15.eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context.handle),
          "eglMakeCurrent");
      GL.createCapabilities();
    } catch (RuntimeException | Error e) {
      context.release();
      throw e;
    }
    OPEN.put(context.handle, context);
    return context;
  }

  /** The thread's current context with one more user, or null if the game made it. */
  static @Nullable HeadlessContext retainCurrent() {
    // With none open, EGL may not even be installed.
    HeadlessContext current = OPEN.isEmpty() ? null : OPEN.get(EGL15.eglGetCurrentContext());
    if (current != null) {
      current.users.incrementAndGet();
    }
    return current;
  }

  boolean isCurrent() {
    return EGL15.eglGetCurrentContext() == handle;
  }

  /** The display stays open: the whole process shares it, and EGL does not count its users. */
  void release() {
    if (users.decrementAndGet() == 0) {
      OPEN.remove(handle);
      if (isCurrent()) {
        GL.setCapabilities(null);
        EGL15.eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
      }
      EGL15.eglDestroyContext(display, handle);
    }
  }

  private static long openDisplay() {
    long getDisplay;
    try {
      getDisplay = EGL.getCapabilities().eglGetPlatformDisplayEXT;
    } catch (LinkageError e) {
      throw new IllegalStateException(
          "No OpenGL context is current, and there is no EGL to make a headless one", e);
    }
    // LWJGL's own method refuses the null native display that this platform takes.
    long surfaceless =
        getDisplay == 0
            ? EGL_NO_DISPLAY
            : JNI.callPPP(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, 0L, getDisplay);
    if (initialize(surfaceless)) {
      return surfaceless;
    }
    long display = EGL15.eglGetDisplay(EGL_DEFAULT_DISPLAY);
    check(initialize(display), "eglInitialize");
    return display;
  }

  private static boolean initialize(long display) {
    return display != EGL_NO_DISPLAY && EGL15.eglInitialize(display, new int[1], new int[1]);
  }

  private static long createContext(long display) {
    check(EGL15.eglBindAPI(EGL_OPENGL_API), "eglBindAPI");
    long config = chooseConfig(display);
    // The compatibility profile runs any game's GL calls, where the driver has one.
    long context = createContext(display, config, EGL_CONTEXT_OPENGL_COMPATIBILITY_PROFILE_BIT);
    if (context == EGL_NO_CONTEXT) {
      context = createContext(display, config, EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT);
    }
    check(context != EGL_NO_CONTEXT, "eglCreateContext");
    return context;
  }

  private static long createContext(long display, long config, int profile) {
    int[] attributes = {
      EGL_CONTEXT_MAJOR_VERSION,
      3,
      EGL_CONTEXT_MINOR_VERSION,
      2,
      EGL_CONTEXT_OPENGL_PROFILE_MASK,
      profile,
      EGL_NONE
    };
    return EGL15.eglCreateContext(display, config, EGL_NO_CONTEXT, attributes);
  }

  private static long chooseConfig(long display) {
    int[] wanted = {
      EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT, EGL_NONE
    };
    int[] found = new int[1];
    try (MemoryStack stack = MemoryStack.stackPush()) {
      PointerBuffer configs = stack.mallocPointer(1);
      check(
          EGL15.eglChooseConfig(display, wanted, configs, found) && found[0] > 0,
          "eglChooseConfig");
      return configs.get(0);
    }
  }

  private static void check(boolean succeeded, String call) {
    if (!succeeded) {
      throw new IllegalStateException(
          "No OpenGL context is current, and EGL cannot make a headless one: %s failed (0x%x)"
              .formatted(call, EGL15.eglGetError()));
    }
  }
}
