package dev.tenure.opengl;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL32C;
import org.lwjgl.opengl.GLCapabilities;

/**
 * One device's use of an OpenGL context, and the objects that it has made there.
 *
 * <p>A buffer's name is a small number that means another buffer in another context. So each GL
 * call comes after a test of which context is current.
 */
final class GlContext {
  final SyncCalls syncs = new SyncCalls(GL.getCapabilities());

  private final CurrentContext current;
  private final long handle;
  private final @Nullable HeadlessContext headless;
  private final Set<GlObject> objects = new HashSet<>();

  /** A sync object. It tells this context from a later one that was given the same handle. */
  private final long mark;

  private boolean closed;

  private GlContext(CurrentContext current, @Nullable HeadlessContext headless) {
    this.current = current;
    this.headless = headless;
    handle = current.handle();
    mark = syncs.insert();
  }

  static GlContext currentOrHeadless() {
    CurrentContext current = new CurrentContext();
    if (current.handle() == CurrentContext.NONE) {
      return new GlContext(current, HeadlessContext.create());
    }
    GLCapabilities capabilities =
        threadHasCapabilities() ? GL.getCapabilities() : GL.createCapabilities();
    if (!capabilities.OpenGL32) {
      throw new IllegalStateException(
          "OpenGL 3.2 or later is needed, but the context is "
              + GL32C.glGetString(GL32C.GL_VERSION));
    }
    return new GlContext(current, HeadlessContext.retainCurrent());
  }

  /** Whether a GL call on this thread would reach this context. */
  boolean isCurrent() {
    return !closed && current.handle() == handle && threadHasCapabilities() && syncs.exists(mark);
  }

  /** Comes before any GL call, which would change another context or, with none, end the JVM. */
  void requireCurrent() {
    if (!isCurrent()) {
      if (closed) {
        throw new IllegalStateException("OpenGlDevice is closed");
      }
      refuseAnother();
      if (current.handle() == CurrentContext.NONE) {
        throw wrongContext("none is current", "");
      }
      throw threadHasCapabilities()
          ? wrongContext("another is current", " Its own was destroyed.")
          : wrongContext("LWJGL has no GLCapabilities", " Call GL.setCapabilities first.");
    }
  }

  /** For what may be done with no context, but would mislead or do harm in another one. */
  void refuseAnother() {
    long now = closed ? CurrentContext.NONE : current.handle();
    if (now != CurrentContext.NONE && now != handle) {
      throw wrongContext(
          "another is current",
          headless == null
              ? " Make the one that it was opened in current first."
              : " It was opened with none, so it made a headless one: open it after the window."
                  + " It can be closed while no context is current.");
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
    if (isCurrent()) {
      syncs.delete(mark);
    }
    closed = true;
    if (headless != null) {
      headless.release();
    }
  }

  private static IllegalStateException wrongContext(String fault, String advice) {
    return new IllegalStateException(
        "OpenGlDevice needs its context, but %s on thread '%s'.%s"
            .formatted(fault, Thread.currentThread().getName(), advice));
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
