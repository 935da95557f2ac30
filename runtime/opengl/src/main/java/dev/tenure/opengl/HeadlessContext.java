package dev.tenure.opengl;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL;
import org.lwjgl.system.JNI;

/**
 * An EGL context with no window. A second device on the same thread finds it current and shares it,
 * so it lives until its last user lets go.
 */
final class HeadlessContext {
  private static final Map<Long, HeadlessContext> OPEN = new ConcurrentHashMap<>();

  private final Egl egl;
  private final long display;
  private final long handle;
  private final AtomicInteger users = new AtomicInteger(1);

  private HeadlessContext(Egl egl) {
    this.egl = egl;
    display = openDisplay();
    handle = createContext();
  }

  /** Makes a context and makes it current. */
  static HeadlessContext create() {
    HeadlessContext context = new HeadlessContext(loadEgl());
    try {
      context.makeCurrent();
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
    for (HeadlessContext context : OPEN.values()) {
      if (context.isCurrent()) {
        context.users.incrementAndGet();
        return context;
      }
    }
    return null;
  }

  void makeCurrent() {
    check(egl.makeCurrent(display, handle), "eglMakeCurrent");
  }

  /** Leaves the thread with no context. */
  void makeNoneCurrent() {
    egl.makeCurrent(display, Egl.NOTHING);
  }

  /** The display stays open: the whole process shares it, and EGL does not count its users. */
  void release() {
    if (users.decrementAndGet() == 0) {
      OPEN.remove(handle);
      if (isCurrent()) {
        GL.setCapabilities(null);
        makeNoneCurrent();
      }
      egl.destroyContext(display, handle);
    }
  }

  private boolean isCurrent() {
    return JNI.callP(egl.function("eglGetCurrentContext")) == handle;
  }

  private static Egl loadEgl() {
    try {
      return new Egl();
    } catch (UnsatisfiedLinkError e) {
      throw new IllegalStateException(
          "No OpenGL context is current, and there is no EGL to make a headless one", e);
    }
  }

  private long openDisplay() {
    long surfaceless = egl.surfacelessDisplay();
    if (egl.initialize(surfaceless)) {
      return surfaceless;
    }
    long usual = egl.defaultDisplay();
    check(egl.initialize(usual), "eglInitialize");
    return usual;
  }

  private long createContext() {
    long config = egl.chooseConfig(display);
    check(config != Egl.NOTHING, "eglChooseConfig");
    // The bound API belongs to the thread, and decides what the game's next context will be.
    int gamesApi = egl.boundApi();
    check(egl.bindApi(Egl.OPENGL_API), "eglBindAPI");
    try {
      // The compatibility profile runs any game's GL calls, where the driver has one.
      long context = egl.createContext(display, config, Egl.COMPATIBILITY_PROFILE);
      if (context == Egl.NOTHING) {
        context = egl.createContext(display, config, Egl.CORE_PROFILE);
      }
      check(context != Egl.NOTHING, "eglCreateContext");
      return context;
    } finally {
      if (gamesApi != Egl.NONE) {
        egl.bindApi(gamesApi);
      }
    }
  }

  private void check(boolean succeeded, String call) {
    if (!succeeded) {
      throw new IllegalStateException(
          "No OpenGL context is current, and EGL cannot make a headless one: %s failed (0x%x)"
              .formatted(call, egl.error()));
    }
  }
}
