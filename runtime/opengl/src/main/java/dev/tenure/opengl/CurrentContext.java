package dev.tenure.opengl;

import java.util.Objects;
import java.util.function.LongSupplier;
import java.util.stream.LongStream;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL11C;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.JNI;
import org.lwjgl.system.Library;
import org.lwjgl.system.Platform;

/**
 * Asks the window system which context is current. It calls by address, because LWJGL's methods for
 * this differ between its versions.
 */
final class CurrentContext {
  static final long NONE = 0;

  /** A context that no known window system made, such as OSMesa's. */
  private static final long NAMELESS = -1;

  private final NativeFunction[] getters =
      getters()
          .filter(address -> address != 0)
          .mapToObj(NativeFunction::new)
          .toArray(NativeFunction[]::new);
  private final long getString = ofOpenGl("glGetString");

  /** The handle of this thread's context, or {@link #NONE}. */
  long handle() {
    for (NativeFunction getter : getters) {
      long handle = getter.get();
      if (handle != NONE) {
        return handle;
      }
    }
    // With no context this call gives null, except on macOS, where it crashes.
    boolean mayAsk = getString != 0 && Platform.get() != Platform.MACOSX;
    return mayAsk && JNI.callP(GL11C.GL_VERSION, getString) != 0 ? NAMELESS : NONE;
  }

  private static LongStream getters() {
    if (Platform.get() == Platform.WINDOWS) {
      return LongStream.of(ofOpenGl("wglGetCurrentContext"));
    }
    if (Platform.get() == Platform.MACOSX) {
      return LongStream.of(ofOpenGl("CGLGetCurrentContext"));
    }
    return LongStream.of(
        ifInstalled(CurrentContext::ofGlx),
        ifInstalled(() -> new Egl().function("eglGetCurrentContext")));
  }

  private static long ofOpenGl(String name) {
    return Objects.requireNonNull(GL.getFunctionProvider(), "LWJGL has not loaded OpenGL")
        .getFunctionAddress(name);
  }

  private static long ofGlx() {
    return Library.loadNative(
            GL.class,
            "org.lwjgl.opengl",
            Configuration.OPENGL_LIBRARY_NAME,
            "libGLX.so.0",
            "libGL.so.1")
        .getFunctionAddress("glXGetCurrentContext");
  }

  private static long ifInstalled(LongSupplier function) {
    try {
      return function.getAsLong();
    } catch (UnsatisfiedLinkError _) {
      return 0;
    }
  }
}
