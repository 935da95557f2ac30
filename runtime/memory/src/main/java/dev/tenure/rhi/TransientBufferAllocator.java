package dev.tenure.rhi;

import dev.tenure.lifetime.ExhaustedException;
import dev.tenure.lifetime.Fallible;
import dev.tenure.lifetime.Lender;
import dev.tenure.lifetime.Lends;
import dev.tenure.lifetime.Metered;
import dev.tenure.lifetime.Reclaims;
import dev.tenure.lifetime.internal.ThreadGuard;
import dev.tenure.memory.internal.LoanGroup;
import dev.tenure.memory.internal.Sizes;
import dev.tenure.rhi.FramesInFlight.Frame;
import java.lang.foreign.MemorySegment;
import java.util.Objects;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Vertices, indices, uniforms and storage blocks that live for one frame: particles, text, debug
 * lines, the camera.
 *
 * <p>Each frame in flight has its own buffers behind a fence, so the CPU never overwrites what the
 * GPU still reads. Over budget, outside a frame or after {@link #close}, an allocation is not
 * {@linkplain TransientAllocation#valid valid}. A negative count, stride or size throws {@link
 * IllegalArgumentException}. Not thread-safe.
 */
@Lender(Lender.Kind.RECURRING)
public final class TransientBufferAllocator implements AutoCloseable, Metered {
  private static final int VERTEX_OFFSET_MULTIPLE = 16;
  private static final int INDEX_STRIDE = 4;
  private static final int BLOCK_BUDGET = 4 << 20;

  private final TransientBuffer vertices;
  private final TransientBuffer indices;
  private final TransientBuffer uniforms;
  private final TransientBuffer storage;
  private final TransientBuffer[] kinds;
  private final FramesInFlight frames;
  private final LoanGroup loans = new LoanGroup();
  private final ThreadGuard guard = new ThreadGuard();
  private String name = "TransientBufferAllocator";
  private @Nullable Frame open;
  private long frameNumber;
  private long earlierPeak;

  /**
   * Creates an allocator with the budgets of a device's own: 2 MiB of indices, and 4 MiB of each
   * other kind.
   */
  public TransientBufferAllocator(RhiDevice device) {
    this(device, 4 << 20, 2 << 20);
  }

  /** Creates an allocator with these budgets, and 4 MiB each of uniforms and storage. */
  public TransientBufferAllocator(RhiDevice device, int vertexBudget, int indexBudget) {
    this(device, vertexBudget, indexBudget, BLOCK_BUDGET, BLOCK_BUDGET);
  }

  /**
   * Creates an allocator with budgets in bytes a frame. The caller begins and ends its frames; the
   * device does so only for its own.
   *
   * <p>A uniform or storage buffer is created by the first allocation that needs it, which throws
   * {@link OutOfMemoryError} if the device has no room. On a device that has no such buffers, that
   * budget is 0.
   */
  public TransientBufferAllocator(
      RhiDevice device, int vertexBudget, int indexBudget, int uniformBudget, int storageBudget) {
    Sizes.requireNotNegative("vertexBudget", vertexBudget);
    Sizes.requireNotNegative("indexBudget", indexBudget);
    Sizes.requireNotNegative("uniformBudget", uniformBudget);
    Sizes.requireNotNegative("storageBudget", storageBudget);
    vertices = new TransientBuffer(this, Content.VERTICES, vertexBudget, 1);
    indices = new TransientBuffer(this, Content.INDICES, indexBudget, 1);
    uniforms =
        new TransientBuffer(this, Content.UNIFORMS, uniformBudget, device.uniformAlignment());
    storage = new TransientBuffer(this, Content.STORAGE, storageBudget, device.storageAlignment());
    kinds = new TransientBuffer[] {vertices, indices, uniforms, storage};
    frames = new FramesInFlight(device, vertices, indices, loans);
  }

  /**
   * Begins a frame with full budgets. It waits if the GPU still reads the memory that is next.
   *
   * @throws IllegalStateException if a frame is open already, or this or its device is closed
   * @throws DeviceLostException if the GPU is gone
   */
  public void beginFrame() {
    enter();
    try {
      if (isClosed()) {
        throw new IllegalStateException(this + " cannot begin a frame");
      }
      if (open != null) {
        throw new IllegalStateException(this + " is in a frame already: call endFrame() first");
      }
      open = frames.acquire();
      frameNumber++;
      earlierPeak = peak();
      for (TransientBuffer kind : kinds) {
        kind.beginFrame();
      }
    } finally {
      exit();
    }
  }

  /**
   * Makes all that was written in this frame visible to the draws issued from now on. Outside a
   * frame it does nothing.
   */
  public void flush() {
    enter();
    try {
      Frame frame = currentFrame();
      if (frame != null) {
        flush(frame);
      }
    } finally {
      exit();
    }
  }

  /**
   * Ends the frame and its allocations. Issue the draws that read them first.
   *
   * @throws IllegalStateException if no frame is open
   * @throws DeviceLostException if the GPU is gone; the frame has ended all the same
   */
  @Reclaims
  public void endFrame() {
    enter();
    try {
      Frame frame = currentFrame();
      if (frame == null) {
        throw new IllegalStateException(this + " has no frame to end");
      }
      try {
        flush(frame);
        frame.fence().insert();
      } catch (DeviceLostException e) {
        finishFrame();
        throw e;
      }
      finishFrame();
      for (TransientBuffer kind : kinds) {
        if (frame.buffers().containsKey(kind.content())) {
          kind.recordPeak();
        }
      }
    } finally {
      exit();
    }
  }

  /** The vertices, as an allocator for structs and cursors. */
  public TransientBuffer vertices() {
    return vertices;
  }

  /** The indices, as an allocator for structs and cursors. */
  public TransientBuffer indices() {
    return indices;
  }

  /** The uniform blocks, as an allocator for structs and cursors. */
  public TransientBuffer uniforms() {
    return uniforms;
  }

  /** The storage blocks, as an allocator for structs and cursors. */
  public TransientBuffer storage() {
    return storage;
  }

  /** Lends room for vertices at an offset that is a multiple of 16. */
  @Lends
  @Fallible
  public TransientAllocation allocateVertices(int count, int stride) {
    return allocateVertices(count, stride, VERTEX_OFFSET_MULTIPLE);
  }

  /**
   * Lends room for vertices at a multiple of any positive number. Pass the stride to draw with a
   * base vertex of {@code offsetBytes() / stride}.
   */
  @Lends
  @Fallible
  public TransientAllocation allocateVertices(int count, int stride, int offsetMultiple) {
    return allocate(vertices, vertexBytes(count, stride, offsetMultiple), offsetMultiple);
  }

  /** Lends room for indices of 4 bytes. */
  @Lends
  @Fallible
  public TransientAllocation allocateIndices(int count) {
    return allocateIndices(count, INDEX_STRIDE);
  }

  /** Lends room for indices of 2 or 4 bytes, at an offset that is a multiple of that stride. */
  @Lends
  @Fallible
  public TransientAllocation allocateIndices(int count, int stride) {
    return allocate(indices, indexBytes(count, stride), stride);
  }

  /** Lends room for one uniform block, at an offset that the device can bind. */
  @Lends
  @Fallible
  public TransientAllocation allocateUniforms(long bytes) {
    return allocate(uniforms, blockBytes(bytes), uniforms.offsetAlignment());
  }

  /** Lends room for one storage block, at an offset that the device can bind. */
  @Lends
  @Fallible
  public TransientAllocation allocateStorage(long bytes) {
    return allocate(storage, blockBytes(bytes), storage.offsetAlignment());
  }

  /** Like {@link #allocateVertices(int, int)}, but a refusal is an {@link ExhaustedException}. */
  @Lends
  public TransientAllocation allocateVerticesOrThrow(int count, int stride) {
    return allocateVerticesOrThrow(count, stride, VERTEX_OFFSET_MULTIPLE);
  }

  /** Like {@link #allocateVertices(int, int, int)}, but throws {@link ExhaustedException}. */
  @Lends
  public TransientAllocation allocateVerticesOrThrow(int count, int stride, int offsetMultiple) {
    return orThrow(allocateVertices(count, stride, offsetMultiple), "vertices", count, stride);
  }

  /** Like {@link #allocateIndices(int)}, but a refusal is an {@link ExhaustedException}. */
  @Lends
  public TransientAllocation allocateIndicesOrThrow(int count) {
    return allocateIndicesOrThrow(count, INDEX_STRIDE);
  }

  /** Like {@link #allocateIndices(int, int)}, but a refusal is an {@link ExhaustedException}. */
  @Lends
  public TransientAllocation allocateIndicesOrThrow(int count, int stride) {
    return orThrow(allocateIndices(count, stride), "indices", count, stride);
  }

  /** Like {@link #allocateUniforms}, but a refusal is an {@link ExhaustedException}. */
  @Lends
  public TransientAllocation allocateUniformsOrThrow(long bytes) {
    return orThrow(allocateUniforms(bytes), "uniforms", bytes);
  }

  /** Like {@link #allocateStorage}, but a refusal is an {@link ExhaustedException}. */
  @Lends
  public TransientAllocation allocateStorageOrThrow(long bytes) {
    return orThrow(allocateStorage(bytes), "storage", bytes);
  }

  /** Whether {@link #allocateVertices(int, int)} would succeed now. */
  public boolean hasVertexSpace(int count, int stride) {
    return hasVertexSpace(count, stride, VERTEX_OFFSET_MULTIPLE);
  }

  /** Whether {@link #allocateVertices(int, int, int)} would succeed now. */
  public boolean hasVertexSpace(int count, int stride, int offsetMultiple) {
    long bytes = vertexBytes(count, stride, offsetMultiple);
    return vertices.fits(bytes, offsetMultiple);
  }

  /** Whether {@link #allocateIndices(int)} would succeed now. */
  public boolean hasIndexSpace(int count) {
    return hasIndexSpace(count, INDEX_STRIDE);
  }

  /** Whether {@link #allocateIndices(int, int)} would succeed now. */
  public boolean hasIndexSpace(int count, int stride) {
    long bytes = indexBytes(count, stride);
    return indices.fits(bytes, stride);
  }

  /** Whether {@link #allocateUniforms} would succeed now. */
  public boolean hasUniformSpace(long bytes) {
    return uniforms.fits(blockBytes(bytes), uniforms.offsetAlignment());
  }

  /** Whether {@link #allocateStorage} would succeed now. */
  public boolean hasStorageSpace(long bytes) {
    return storage.fits(blockBytes(bytes), storage.offsetAlignment());
  }

  /** The vertex bytes of the latest frame, padding included. */
  public int vertexBytesUsed() {
    return (int) vertices.inUse();
  }

  /** The index bytes of the latest frame, padding included. */
  public int indexBytesUsed() {
    return (int) indices.inUse();
  }

  /** The uniform bytes of the latest frame, padding included. */
  public int uniformBytesUsed() {
    return (int) uniforms.inUse();
  }

  /** The storage bytes of the latest frame, padding included. */
  public int storageBytesUsed() {
    return (int) storage.inUse();
  }

  /** The vertex bytes that one frame may use. */
  public int vertexBudget() {
    return (int) vertices.limit();
  }

  /** The index bytes that one frame may use. */
  public int indexBudget() {
    return (int) indices.limit();
  }

  /** The uniform bytes that one frame may use. */
  public int uniformBudget() {
    return (int) uniforms.limit();
  }

  /** The storage bytes that one frame may use. */
  public int storageBudget() {
    return (int) storage.limit();
  }

  /** Waits for the GPU, then releases the buffers. Closing again does nothing. */
  @Override
  @Reclaims
  public void close() {
    enter();
    try {
      frames.close(currentFrame());
    } finally {
      if (isClosed()) {
        finishFrame();
      }
      exit();
    }
  }

  @Override
  public String name() {
    return name;
  }

  /** Names this allocator, and its four buffers after it, as in {@code debug vertices}. */
  @Override
  public void setName(String name) {
    this.name = Objects.requireNonNull(name, "name");
    for (TransientBuffer kind : kinds) {
      kind.setName(name + " " + kind.content());
    }
  }

  @Override
  public String unit() {
    return "bytes";
  }

  /** The bytes of the latest frame, in all four buffers. */
  @Override
  public long inUse() {
    return sum(TransientBuffer::inUse);
  }

  /** The four budgets together. */
  @Override
  public long limit() {
    return sum(TransientBuffer::limit);
  }

  @Override
  public long peak() {
    return Math.max(earlierPeak, inUse());
  }

  @Override
  public long refusals() {
    return sum(TransientBuffer::refusals);
  }

  @Override
  public String toString() {
    String state = isClosed() ? "closed" : open == null ? "outside a frame" : "in a frame";
    return "%s[%s, vertices %s, indices %s, uniforms %s, storage %s]"
        .formatted(
            name, state, vertices.usage(), indices.usage(), uniforms.usage(), storage.usage());
  }

  boolean isInFrame() {
    return currentFrame() != null;
  }

  boolean isInFrame(long number) {
    return number == frameNumber && isInFrame();
  }

  RhiBuffer bufferOf(TransientBuffer kind) {
    Frame frame = currentFrame();
    if (frame == null) {
      throw new IllegalStateException(this + " has no buffers to bind");
    }
    return frames.bufferOf(frame, kind);
  }

  MemorySegment lend(MemorySegment data) {
    return loans.lend(data);
  }

  void requireOpen() {
    if (isClosed()) {
      throw new IllegalStateException(this + " cannot allocate");
    }
  }

  void enter() {
    ThreadGuard.enter(guard, name);
  }

  void exit() {
    ThreadGuard.exit(guard);
  }

  private void flush(Frame frame) {
    for (TransientBuffer kind : kinds) {
      RhiBuffer buffer = frame.buffers().get(kind.content());
      if (buffer != null) {
        // From the start: an allocation may be filled after an earlier flush has passed over it.
        buffer.flush(0, kind.inUse());
      }
    }
  }

  private void finishFrame() {
    loans.reclaim();
    open = null;
    for (TransientBuffer kind : kinds) {
      kind.endFrame();
    }
  }

  private boolean isClosed() {
    return !frames.isAlive();
  }

  private @Nullable Frame currentFrame() {
    return isClosed() ? null : open;
  }

  private long sum(ToLongFunction<TransientBuffer> figure) {
    long sum = 0;
    for (TransientBuffer kind : kinds) {
      sum += figure.applyAsLong(kind);
    }
    return sum;
  }

  private TransientAllocation allocate(TransientBuffer kind, long bytes, int multiple) {
    int offset = kind.take(bytes, multiple);
    return offset == TransientBuffer.REFUSED
        ? TransientAllocation.REFUSED
        : new TransientAllocation(this, frameNumber, kind.buffer(), offset, (int) bytes);
  }

  private TransientAllocation orThrow(
      TransientAllocation allocation, String what, int count, int stride) {
    if (!allocation.valid()) {
      throw new ExhaustedException(
          "%s has no room for %s %s of %s bytes (%s bytes)"
              .formatted(this, count, what, stride, (long) count * stride));
    }
    return allocation;
  }

  private TransientAllocation orThrow(TransientAllocation allocation, String what, long bytes) {
    if (!allocation.valid()) {
      throw new ExhaustedException(
          "%s has no room for %s bytes of %s".formatted(this, bytes, what));
    }
    return allocation;
  }

  private static long blockBytes(long bytes) {
    Sizes.requireNotNegative("bytes", bytes);
    return bytes;
  }

  private static long vertexBytes(int count, int stride, int offsetMultiple) {
    Sizes.requireNotNegative("count", count);
    Sizes.requireNotNegative("stride", stride);
    Sizes.requirePositive("offsetMultiple", offsetMultiple);
    return (long) count * stride;
  }

  private static long indexBytes(int count, int stride) {
    Sizes.requireNotNegative("count", count);
    if (stride != 2 && stride != 4) {
      throw new IllegalArgumentException("an index stride must be 2 or 4, but is " + stride);
    }
    return (long) count * stride;
  }
}
