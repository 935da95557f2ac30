package dev.tenure.opengl;

import dev.tenure.rhi.BufferUsage;
import dev.tenure.rhi.RhiBuffer;
import dev.tenure.rhi.RhiDevice;
import dev.tenure.rhi.RhiFence;
import dev.tenure.rhi.TransientBufferAllocator;
import java.util.Objects;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL32C;
import org.lwjgl.opengl.GL43C;
import org.lwjgl.opengl.GLCapabilities;

/**
 * A device on the thread's current OpenGL context or, if there is none, on a headless one that it
 * makes current through EGL. Either way the game can make its own GL calls on that context. The
 * device leaves the bindings as it finds them.
 *
 * <p>Use it with that context current, and close it before the context is destroyed. While another
 * is current, even one that shares objects, it throws {@link IllegalStateException} and changes
 * nothing. Needs {@code --enable-native-access}.
 */
public final class OpenGlDevice implements RhiDevice {
  private final GlContext context;
  private final boolean persistent;
  private final int uniformAlignment;
  private final int storageAlignment;
  private final TransientBufferAllocator transientBuffers;

  private OpenGlDevice(GlContext context, boolean mayMap) {
    this.context = context;
    GLCapabilities driver = GL.getCapabilities();
    persistent = mayMap && (driver.OpenGL44 || driver.GL_ARB_buffer_storage);
    uniformAlignment = GL32C.glGetInteger(GL32C.GL_UNIFORM_BUFFER_OFFSET_ALIGNMENT);
    storageAlignment =
        driver.OpenGL43 || driver.GL_ARB_shader_storage_buffer_object
            ? GL32C.glGetInteger(GL43C.GL_SHADER_STORAGE_BUFFER_OFFSET_ALIGNMENT)
            : 0;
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
      return new OpenGlDevice(context, mayMap);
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

  /**
   * Returns true.
   *
   * @throws IllegalStateException if another context is current, where this device's buffers do not
   *     exist
   */
  @Override
  public boolean canDraw() {
    context.refuseAnother();
    return true;
  }

  @Override
  public RhiBuffer createBuffer(BufferUsage usage, long sizeBytes) {
    Objects.requireNonNull(usage, "usage");
    // OpenGL binds any buffer to any target.
    return createShaderBuffer(sizeBytes);
  }

  @Override
  public int uniformAlignment() {
    return uniformAlignment;
  }

  /** The driver's alignment, or 0 without OpenGL 4.3 or its extension, as on macOS. */
  @Override
  public int storageAlignment() {
    return storageAlignment;
  }

  @Override
  public RhiBuffer createShaderBuffer(long sizeBytes) {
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

  /**
   * Closes the device. With no context current, its buffers are left to go with their context.
   *
   * @throws IllegalStateException if another context is current; the device then stays open
   */
  @Override
  public void close() {
    context.refuseAnother();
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
