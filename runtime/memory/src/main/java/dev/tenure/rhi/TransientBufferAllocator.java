package dev.tenure.rhi;

import dev.tenure.lifetime.ExhaustedException;
import dev.tenure.lifetime.Fallible;
import dev.tenure.lifetime.Lender;
import dev.tenure.lifetime.Lends;
import dev.tenure.lifetime.Reclaims;
import dev.tenure.memory.internal.LoanGroup;
import dev.tenure.memory.internal.Sizes;
import dev.tenure.memory.internal.ThreadGuard;
import dev.tenure.rhi.FramesInFlight.Frame;
import java.lang.foreign.MemorySegment;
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
public final class TransientBufferAllocator implements AutoCloseable {
  private static final int VERTEX_OFFSET_MULTIPLE = 16;
  private static final int INDEX_STRIDE = 4;
  private static final int BLOCK_BUDGET = 4 << 20;

  /** A block starts with a vec4's alignment, even on a device that asks for less. */
  private static final int LEAST_BLOCK_ALIGNMENT = 16;

  private final Budget vertices;
  private final Budget indices;
  private final Budget uniforms;
  private final Budget storage;
  private final Budget[] budgets;
  private final int uniformAlignment;
  private final int storageAlignment;
  private final FramesInFlight frames;
  private final LoanGroup loans = new LoanGroup();
  private final ThreadGuard guard = new ThreadGuard("TransientBufferAllocator");
  private @Nullable Frame open;
  private long frameNumber;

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
    uniformAlignment = blockAlignment(device.uniformAlignment());
    storageAlignment = blockAlignment(device.storageAlignment());
    vertices = new Budget(Content.VERTICES, vertexBudget);
    indices = new Budget(Content.INDICES, indexBudget);
    uniforms = new Budget(Content.UNIFORMS, uniformAlignment == 0 ? 0 : uniformBudget);
    storage = new Budget(Content.STORAGE, storageAlignment == 0 ? 0 : storageBudget);
    budgets = new Budget[] {vertices, indices, uniforms, storage};
    frames = new FramesInFlight(device, vertices, indices, loans);
  }

  /**
   * Begins a frame with full budgets. It waits if the GPU still reads the memory that is next.
   *
   * @throws IllegalStateException if a frame is open already, or this or its device is closed
   * @throws DeviceLostException if the GPU is gone
   */
  public void beginFrame() {
    guard.enter();
    try {
      if (isClosed()) {
        throw new IllegalStateException(this + " cannot begin a frame");
      }
      if (open != null) {
        throw new IllegalStateException(this + " is in a frame already: call endFrame() first");
      }
      open = frames.acquire();
      frameNumber++;
      for (Budget budget : budgets) {
        budget.clear();
      }
    } finally {
      guard.exit();
    }
  }

  /**
   * Makes all that was written in this frame visible to the draws issued from now on. Outside a
   * frame it does nothing.
   */
  public void flush() {
    guard.enter();
    try {
      Frame frame = currentFrame();
      if (frame != null) {
        flush(frame);
      }
    } finally {
      guard.exit();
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
    guard.enter();
    try {
      Frame frame = currentFrame();
      if (frame == null) {
        throw new IllegalStateException(this + " has no frame to end");
      }
      try {
        flush(frame);
        frame.fence().insert();
      } catch (DeviceLostException e) {
        finish(frame);
        throw e;
      }
      finish(frame);
    } finally {
      guard.exit();
    }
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
    return allocate(uniforms, blockBytes(bytes), uniformAlignment);
  }

  /** Lends room for one storage block, at an offset that the device can bind. */
  @Lends
  @Fallible
  public TransientAllocation allocateStorage(long bytes) {
    return allocate(storage, blockBytes(bytes), storageAlignment);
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
    return orThrow(allocateUniforms(bytes), uniforms, bytes, uniformAlignment);
  }

  /** Like {@link #allocateStorage}, but a refusal is an {@link ExhaustedException}. */
  @Lends
  public TransientAllocation allocateStorageOrThrow(long bytes) {
    return orThrow(allocateStorage(bytes), storage, bytes, storageAlignment);
  }

  /** Whether {@link #allocateVertices(int, int)} would succeed now. */
  public boolean hasVertexSpace(int count, int stride) {
    return hasVertexSpace(count, stride, VERTEX_OFFSET_MULTIPLE);
  }

  /** Whether {@link #allocateVertices(int, int, int)} would succeed now. */
  public boolean hasVertexSpace(int count, int stride, int offsetMultiple) {
    long bytes = vertexBytes(count, stride, offsetMultiple);
    return currentFrame() != null && vertices.fits(bytes, offsetMultiple);
  }

  /** Whether {@link #allocateIndices(int)} would succeed now. */
  public boolean hasIndexSpace(int count) {
    return hasIndexSpace(count, INDEX_STRIDE);
  }

  /** Whether {@link #allocateIndices(int, int)} would succeed now. */
  public boolean hasIndexSpace(int count, int stride) {
    long bytes = indexBytes(count, stride);
    return currentFrame() != null && indices.fits(bytes, stride);
  }

  /** Whether {@link #allocateUniforms} would succeed now. */
  public boolean hasUniformSpace(long bytes) {
    return uniforms.fits(blockBytes(bytes), uniformAlignment) && currentFrame() != null;
  }

  /** Whether {@link #allocateStorage} would succeed now. */
  public boolean hasStorageSpace(long bytes) {
    return storage.fits(blockBytes(bytes), storageAlignment) && currentFrame() != null;
  }

  /** The vertex bytes of the latest frame, padding included. */
  public int vertexBytesUsed() {
    return vertices.used();
  }

  /** The index bytes of the latest frame, padding included. */
  public int indexBytesUsed() {
    return indices.used();
  }

  /** The uniform bytes of the latest frame, padding included. */
  public int uniformBytesUsed() {
    return uniforms.used();
  }

  /** The storage bytes of the latest frame, padding included. */
  public int storageBytesUsed() {
    return storage.used();
  }

  /** The vertex bytes that one frame may use. */
  public int vertexBudget() {
    return vertices.limit();
  }

  /** The index bytes that one frame may use. */
  public int indexBudget() {
    return indices.limit();
  }

  /** The uniform bytes that one frame may use. */
  public int uniformBudget() {
    return uniforms.limit();
  }

  /** The storage bytes that one frame may use. */
  public int storageBudget() {
    return storage.limit();
  }

  /** Waits for the GPU, then releases the buffers. Closing again does nothing. */
  @Override
  @Reclaims
  public void close() {
    guard.enter();
    try {
      frames.close(currentFrame());
    } finally {
      guard.exit();
    }
  }

  @Override
  public String toString() {
    String state = isClosed() ? "closed" : open == null ? "outside a frame" : "in a frame";
    return "TransientBufferAllocator[%s, vertices %s, indices %s, uniforms %s, storage %s]"
        .formatted(state, vertices, indices, uniforms, storage);
  }

  boolean isInFrame(long number) {
    return number == frameNumber && currentFrame() != null;
  }

  MemorySegment lend(MemorySegment data) {
    return loans.lend(data);
  }

  private void flush(Frame frame) {
    for (Budget budget : budgets) {
      RhiBuffer buffer = frame.buffers().get(budget.content());
      if (buffer != null) {
        // From the start: an allocation may be filled after an earlier flush has passed over it.
        buffer.flush(0, budget.used());
      }
    }
  }

  private void finish(Frame frame) {
    loans.reclaim();
    open = null;
    for (Budget budget : budgets) {
      if (frame.buffers().containsKey(budget.content())) {
        budget.recordPeak();
      }
    }
  }

  private boolean isClosed() {
    return !frames.isAlive();
  }

  private @Nullable Frame currentFrame() {
    return isClosed() ? null : open;
  }

  private TransientAllocation allocate(Budget budget, long bytes, int multiple) {
    guard.enter();
    try {
      Frame frame = currentFrame();
      if (frame == null) {
        return TransientAllocation.REFUSED;
      }
      if (!budget.fits(bytes, multiple)) {
        budget.recordRefusal(bytes);
        return TransientAllocation.REFUSED;
      }
      RhiBuffer buffer = frames.bufferOf(frame, budget);
      int offset = budget.take(bytes, multiple);
      return new TransientAllocation(this, frameNumber, buffer, offset, (int) bytes);
    } finally {
      guard.exit();
    }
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

  private TransientAllocation orThrow(
      TransientAllocation allocation, Budget budget, long bytes, int alignment) {
    if (!allocation.valid()) {
      String why = alignment == 0 ? ": its device has no such buffers" : "";
      throw new ExhaustedException(
          "%s has no room for %s bytes of %s%s".formatted(this, bytes, budget.content(), why));
    }
    return allocation;
  }

  private static int blockAlignment(int ofDevice) {
    return ofDevice == 0 ? 0 : Math.max(ofDevice, LEAST_BLOCK_ALIGNMENT);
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
