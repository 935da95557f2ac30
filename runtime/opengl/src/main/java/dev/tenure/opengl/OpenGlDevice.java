package dev.tenure.opengl;

import dev.tenure.rhi.BufferUsage;
import dev.tenure.rhi.RhiBuffer;
import dev.tenure.rhi.RhiDevice;
import dev.tenure.rhi.RhiFence;
import dev.tenure.rhi.TransientBufferAllocator;
import java.util.Objects;

/**
 * A device on the thread's current OpenGL context or, if there is none, on a headless one that it
 * makes current through EGL. Either way the game can make its own GL calls on that context. The
 * device leaves the bindings as it finds them.
 *
 * <p>Use it with that context current, and close it before the context is destroyed. Needs {@code
 * --enable-native-access}.
 */
public final class OpenGlDevice implements RhiDevice {
  private final GlContext context;
  private final boolean persistent;
  private final TransientBufferAllocator transientBuffers;

  private OpenGlDevice(GlContext context, boolean persistent) {
    this.context = context;
    this.persistent = persistent;
    transientBuffers = new TransientBufferAllocator(this);
  }

  /**
   * Opens a device that maps its buffers persistently where the driver can, and uploads elsewhere.
   *
   * @throws IllegalStateException if no context of OpenGL 3.2 or later is current or can be made
   * @throws LinkageError if a native library is missing
   */
  public static OpenGlDevice open() {
    return open(true);
  }

  /** Like {@link #open()}, but always uploads on {@code flush}, as on macOS. */
  public static OpenGlDevice openUploading() {
    return open(false);
  }

  private static OpenGlDevice open(boolean mayMap) {
    GlContext context = GlContext.currentOrHeadless();
    try {
      context.requireFences();
      return new OpenGlDevice(context, mayMap && context.canMapPersistently());
    } catch (RuntimeException | Error e) {
      context.close();
      throw e;
    }
  }

  /** Whether writes go straight to the GPU's buffers, and not to a copy that is uploaded. */
  public boolean mapsPersistently() {
    return persistent;
  }

  @Override
  public void beginFrame() {
    transientBuffers.beginFrame();
  }

  @Override
  public void endFrame() {
    transientBuffers.endFrame();
  }

  @Override
  public TransientBufferAllocator transientBuffers() {
    return transientBuffers;
  }

  /** Returns {@code opengl}. */
  @Override
  public String backendName() {
    return "opengl";
  }

  @Override
  public boolean canDraw() {
    return true;
  }

  @Override
  public RhiBuffer createBuffer(BufferUsage usage, long sizeBytes) {
    Objects.requireNonNull(usage, "usage");
    if (sizeBytes < 0) {
      throw new IllegalArgumentException("sizeBytes must not be negative, but is " + sizeBytes);
    }
    context.requireCurrent();
    return GlBuffer.create(context, sizeBytes, persistent);
  }

  @Override
  public RhiFence createFence() {
    context.requireCurrent();
    return context.own(new GlFence(context));
  }

  @Override
  public void close() {
    try {
      // Closing the allocator waits for the GPU, which takes a context.
      if (context.isCurrent()) {
        transientBuffers.close();
      }
    } finally {
      context.close();
    }
  }
}
