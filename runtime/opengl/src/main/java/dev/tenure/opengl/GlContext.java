package dev.tenure.opengl;

import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.CGL;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL11C;
import org.lwjgl.opengl.GLCapabilities;
import org.lwjgl.opengl.WGL;
import org.lwjgl.system.JNI;
import org.lwjgl.system.Platform;

/** One device's use of an OpenGL context, and the objects that it has made there. */
final class GlContext {
  private final @Nullable HeadlessContext headless;
  private final Set<GlObject> objects = new HashSet<>();
  private boolean closed;

  private GlContext(@Nullable HeadlessContext headless) {
    this.headless = headless;
  }

  static GlContext currentOrHeadless() {
    if (!threadHasContext()) {
      return new GlContext(HeadlessContext.create());
    }
    if (!threadHasCapabilities()) {
      GL.createCapabilities();
    }
    return new GlContext(HeadlessContext.retainCurrent());
  }

  void requireFences() {
    GLCapabilities capabilities = GL.getCapabilities();
    if (!capabilities.OpenGL32) {
      throw new IllegalStateException(
          "OpenGL 3.2 or later is needed, but the context is "
              + GL11C.glGetString(GL11C.GL_VERSION));
    }
  }

  boolean canMapPersistently() {
    return GL.getCapabilities().OpenGL44 || GL.getCapabilities().GL_ARB_buffer_storage;
  }

  boolean isCurrent() {
    return !closed
        && threadHasCapabilities()
        && (headless == null ? threadHasContext() : headless.isCurrent());
  }

  /** LWJGL ends the JVM on a GL call from a thread with no context, so this throws first. */
  void requireCurrent() {
    if (closed) {
      throw new IllegalStateException("OpenGlDevice is closed");
    }
    if (!threadHasCapabilities()) {
      throw new IllegalStateException(
          "OpenGlDevice needs its context, but none is current on thread '%s'"
              .formatted(Thread.currentThread().getName()));
    }
  }

  <T extends GlObject> T own(T object) {
    objects.add(object);
    return object;
  }

  void forget(GlObject object) {
    objects.remove(object);
  }

  void close() {
    if (closed) {
      return;
    }
    List.copyOf(objects).forEach(GlObject::close);
    closed = true;
    if (headless != null) {
      headless.release();
    }
  }

  private static boolean threadHasContext() {
    return switch (Platform.get()) {
      case WINDOWS -> WGL.wglGetCurrentContext(null) != 0;
      case MACOSX -> CGL.CGLGetCurrentContext() != 0;
      // The context may be GLX's or EGL's. With neither, the dispatch library answers null.
      case LINUX, FREEBSD -> {
        long getString =
            Objects.requireNonNull(GL.getFunctionProvider(), "LWJGL has not loaded OpenGL")
                .getFunctionAddress("glGetString");
        yield getString != 0 && JNI.callP(GL11C.GL_VERSION, getString) != 0;
      }
    };
  }

  private static boolean threadHasCapabilities() {
    try {
      // Null when LWJGL's checks are off, and an exception when they are on.
      return GL.getCapabilities() != null;
    } catch (IllegalStateException _) {
      return false;
    }
  }
}
