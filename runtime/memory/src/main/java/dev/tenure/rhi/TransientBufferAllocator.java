package dev.tenure.rhi;

import dev.tenure.lifetime.ExhaustedException;
import dev.tenure.lifetime.Fallible;
import dev.tenure.lifetime.Lender;
import dev.tenure.lifetime.Lends;
import dev.tenure.lifetime.Metered;
import dev.tenure.lifetime.Reclaims;
import dev.tenure.memory.internal.Sizes;
import java.util.Objects;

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
  private final FrameCycle frames;
  private String name = "TransientBufferAllocator";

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
    frames = new FrameCycle(this, device, vertexBudget, indexBudget, uniformBudget, storageBudget);
    vertices = frames.vertices;
    indices = frames.indices;
    uniforms = frames.uniforms;
    storage = frames.storage;
  }

  /**
   * Begins a frame with full budgets. It waits if the GPU still reads the memory that is next.
   *
   * @throws IllegalStateException if a frame is open already, or this or its device is closed
   * @throws DeviceLostException if the GPU is gone
   */
  public void beginFrame() {
    frames.begin();
  }

  /**
   * Makes all that was written in this frame visible to the draws issued from now on. Outside a
   * frame it does nothing.
   */
  public void flush() {
    frames.flush();
  }

  /**
   * Ends the frame and its allocations. Issue the draws that read them first.
   *
   * @throws IllegalStateException if no frame is open
   * @throws DeviceLostException if the GPU is gone; the frame has ended all the same
   */
  @Reclaims
  public void endFrame() {
    frames.end();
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
    return vertices.allocateRange(vertexBytes(count, stride, offsetMultiple), offsetMultiple);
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
    return indices.allocateRange(indexBytes(count, stride), stride);
  }

  /** Lends room for one uniform block, at an offset that the device can bind. */
  @Lends
  @Fallible
  public TransientAllocation allocateUniforms(long bytes) {
    return uniforms.allocateRange(blockBytes(bytes), uniforms.offsetAlignment());
  }

  /** Lends room for one storage block, at an offset that the device can bind. */
  @Lends
  @Fallible
  public TransientAllocation allocateStorage(long bytes) {
    return storage.allocateRange(blockBytes(bytes), storage.offsetAlignment());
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
    frames.close();
  }

  @Override
  public String name() {
    return name;
  }

  /** Names this allocator, and its four buffers after it, as in {@code debug vertices}. */
  @Override
  public void setName(String name) {
    this.name = Objects.requireNonNull(name, "name");
    frames.nameBuffersAfter(name);
  }

  @Override
  public String unit() {
    return "bytes";
  }

  /** The bytes of the latest frame, in all four buffers. */
  @Override
  public long inUse() {
    return frames.sum(TransientBuffer::inUse);
  }

  /** The four budgets together. */
  @Override
  public long limit() {
    return frames.sum(TransientBuffer::limit);
  }

  @Override
  public long peak() {
    return frames.peak();
  }

  @Override
  public long refusals() {
    return frames.sum(TransientBuffer::refusals);
  }

  @Override
  public String toString() {
    return "%s[%s, vertices %s, indices %s, uniforms %s, storage %s]"
        .formatted(
            name,
            frames.state(),
            vertices.usage(),
            indices.usage(),
            uniforms.usage(),
            storage.usage());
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
