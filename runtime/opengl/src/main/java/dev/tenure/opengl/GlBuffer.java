package dev.tenure.opengl;

import static org.lwjgl.opengl.GL31C.GL_COPY_WRITE_BUFFER;

import dev.tenure.rhi.RhiBuffer;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL32C;
import org.lwjgl.opengl.GL44C;

/**
 * A buffer object, written through a persistent and coherent mapping or through a copy that {@link
 * #flush} uploads.
 */
final class GlBuffer implements RhiBuffer, GlObject {
  private static final int MAPPING =
      GL44C.GL_MAP_READ_BIT
          | GL44C.GL_MAP_WRITE_BIT
          | GL44C.GL_MAP_PERSISTENT_BIT
          | GL44C.GL_MAP_COHERENT_BIT;
  private static final long ALIGNMENT = 64;

  private final GlContext context;
  private final int name;
  private final Arena arena;
  private final MemorySegment mapped;

  /**
   * What the GPU has, when uploading. Sending again what a draw is using would stall the driver.
   */
  private final @Nullable MemorySegment uploaded;

  private GlBuffer(
      GlContext context,
      int name,
      Arena arena,
      MemorySegment mapped,
      @Nullable MemorySegment uploaded) {
    this.context = context;
    this.name = name;
    this.arena = arena;
    this.mapped = mapped;
    this.uploaded = uploaded;
  }

  @SuppressWarnings("MustBeClosedChecker") // The buffer closes its arena.
  static GlBuffer create(GlContext context, long bytes, boolean persistent) {
    Arena arena = Arena.ofShared();
    int name = GL32C.glGenBuffers();
    int previous = bind(name);
    try {
      return context.own(
          persistent
              ? new GlBuffer(context, name, arena, mapStorage(arena, bytes), null)
              : new GlBuffer(
                  context,
                  name,
                  arena,
                  stageStorage(arena, bytes),
                  arena.allocate(bytes, ALIGNMENT)));
    } catch (RuntimeException | Error e) {
      arena.close();
      GL32C.glDeleteBuffers(name);
      throw e;
    } finally {
      GL32C.glBindBuffer(GL_COPY_WRITE_BUFFER, previous);
    }
  }

  @Override
  public long nativeHandle() {
    requireOpen();
    context.refuseAnother();
    return Integer.toUnsignedLong(name);
  }

  @Override
  public long sizeBytes() {
    return mapped.byteSize();
  }

  @Override
  public MemorySegment mapped() {
    return mapped;
  }

  @Override
  public void flush(long offsetBytes, long sizeBytes) {
    requireOpen();
    Objects.checkFromIndexSize(offsetBytes, sizeBytes, sizeBytes());
    if (uploaded == null) {
      context.refuseAnother();
      return;
    }
    context.requireCurrent();
    long end = offsetBytes + sizeBytes;
    long unchanged = MemorySegment.mismatch(mapped, offsetBytes, end, uploaded, offsetBytes, end);
    if (unchanged >= 0) {
      long start = offsetBytes + unchanged;
      MemorySegment.copy(mapped, start, uploaded, start, end - start);
      int previous = bind(name);
      GL32C.nglBufferSubData(GL_COPY_WRITE_BUFFER, start, end - start, uploaded.address() + start);
      GL32C.glBindBuffer(GL_COPY_WRITE_BUFFER, previous);
    }
  }

  @Override
  public void close() {
    if (arena.scope().isAlive()) {
      context.refuseAnother();
      // The segments die first, since deleting the buffer unmaps it.
      arena.close();
      context.forget(this);
      if (context.isCurrent()) {
        GL32C.glDeleteBuffers(name);
      }
    }
  }

  private void requireOpen() {
    if (!arena.scope().isAlive()) {
      throw new IllegalStateException("Buffer " + name + " of OpenGlDevice is closed");
    }
  }

  /** Binds to a target that no draw reads, and returns what was bound there. */
  private static int bind(int name) {
    int previous = GL32C.glGetInteger(GL44C.GL_COPY_WRITE_BUFFER_BINDING);
    GL32C.glBindBuffer(GL_COPY_WRITE_BUFFER, name);
    return previous;
  }

  @SuppressWarnings("restricted")
  private static MemorySegment mapStorage(Arena arena, long bytes) {
    // OpenGL has no empty storage.
    long size = Math.max(bytes, 1);
    GL44C.glBufferStorage(GL_COPY_WRITE_BUFFER, size, MAPPING);
    long address = GL32C.nglMapBufferRange(GL_COPY_WRITE_BUFFER, 0, size, MAPPING);
    if (address == 0) {
      throw noRoom(bytes);
    }
    return MemorySegment.ofAddress(address).reinterpret(bytes, arena, null);
  }

  private static MemorySegment stageStorage(Arena arena, long bytes) {
    GL32C.glBufferData(GL_COPY_WRITE_BUFFER, bytes, GL32C.GL_STREAM_DRAW);
    if (GL32C.glGetBufferParameteri64(GL_COPY_WRITE_BUFFER, GL32C.GL_BUFFER_SIZE) != bytes) {
      throw noRoom(bytes);
    }
    // Zeroes, so that the GPU starts with the same bytes as both copies.
    MemorySegment staging = arena.allocate(bytes, ALIGNMENT);
    GL32C.nglBufferSubData(GL_COPY_WRITE_BUFFER, 0, bytes, staging.address());
    return staging;
  }

  private static OutOfMemoryError noRoom(long bytes) {
    return new OutOfMemoryError(
        "OpenGL cannot make a buffer of %s bytes (0x%x)".formatted(bytes, GL32C.glGetError()));
  }
}
