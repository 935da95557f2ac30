package dev.tenure.opengl;

import org.lwjgl.PointerBuffer;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.JNI;
import org.lwjgl.system.Library;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.SharedLibrary;

/**
 * The few EGL calls that a headless context takes.
 *
 * <p>LWJGL's own binding works only with the same version of its core. libGDX brings an older core
 * and no EGL binding, so a build that has both gets a pair that does not link.
 */
final class Egl {
  static final long NOTHING = 0;
  static final int NONE = 0x3038;
  static final int OPENGL_API = 0x30A2;
  static final int CORE_PROFILE = 1;
  static final int COMPATIBILITY_PROFILE = 2;

  private static final int PLATFORM_SURFACELESS_MESA = 0x31DD;
  private static final int SURFACE_TYPE = 0x3033;
  private static final int PBUFFER_BIT = 1;
  private static final int RENDERABLE_TYPE = 0x3040;
  private static final int OPENGL_BIT = 8;
  private static final int MAJOR_VERSION = 0x3098;
  private static final int MINOR_VERSION = 0x30FB;
  private static final int PROFILE_MASK = 0x30FD;

  private final SharedLibrary library;

  /** Loads the library, or throws a {@link LinkageError}. */
  Egl() {
    library =
        Library.loadNative(
            Egl.class,
            "org.lwjgl.egl",
            Configuration.EGL_LIBRARY_NAME,
            "libEGL.so.1",
            System.mapLibraryName("EGL"));
  }

  /** The display that needs no window system, where there is one. */
  long surfacelessDisplay() {
    long getDisplay;
    try (MemoryStack stack = MemoryStack.stackPush()) {
      stack.nASCII("eglGetPlatformDisplayEXT", true);
      getDisplay = JNI.callPP(stack.getPointerAddress(), function("eglGetProcAddress"));
    }
    return getDisplay == NOTHING
        ? NOTHING
        : JNI.callPPP(PLATFORM_SURFACELESS_MESA, NOTHING, NOTHING, getDisplay);
  }

  long defaultDisplay() {
    return JNI.callPP(NOTHING, function("eglGetDisplay"));
  }

  boolean initialize(long display) {
    return display != NOTHING
        && JNI.callPPPI(display, NOTHING, NOTHING, function("eglInitialize")) != 0;
  }

  int boundApi() {
    return JNI.callI(function("eglQueryAPI"));
  }

  boolean bindApi(int api) {
    return JNI.callI(api, function("eglBindAPI")) != 0;
  }

  /** A configuration for OpenGL with no window, or {@link #NOTHING}. */
  long chooseConfig(long display) {
    int[] wanted = {SURFACE_TYPE, PBUFFER_BIT, RENDERABLE_TYPE, OPENGL_BIT, NONE};
    try (MemoryStack stack = MemoryStack.stackPush()) {
      PointerBuffer config = stack.callocPointer(1);
      JNI.callPPPPI(display, wanted, config.address(), 1, new int[1], function("eglChooseConfig"));
      return config.get(0);
    }
  }

  /** A context of OpenGL 3.2 or later, or {@link #NOTHING}. */
  long createContext(long display, long config, int profile) {
    int[] attributes = {MAJOR_VERSION, 3, MINOR_VERSION, 2, PROFILE_MASK, profile, NONE};
    return JNI.callPPPPP(display, config, NOTHING, attributes, function("eglCreateContext"));
  }

  boolean makeCurrent(long display, long context) {
    return JNI.callPPPPI(display, NOTHING, NOTHING, context, function("eglMakeCurrent")) != 0;
  }

  void destroyContext(long display, long context) {
    JNI.callPPI(display, context, function("eglDestroyContext"));
  }

  int error() {
    return JNI.callI(function("eglGetError"));
  }

  long function(String name) {
    long address = library.getFunctionAddress(name);
    if (address == NOTHING) {
      throw new UnsatisfiedLinkError(library.getName() + " has no " + name);
    }
    return address;
  }
}
