package dev.tenure.rhi;

import dev.tenure.lifetime.Fallible;
import dev.tenure.lifetime.Lender;
import dev.tenure.lifetime.Lends;
import dev.tenure.lifetime.Metered;
import dev.tenure.lifetime.Reclaims;
import dev.tenure.memory.Allocator;
import dev.tenure.memory.MemoryBlock;
import dev.tenure.memory.MemoryCursor;
import dev.tenure.memory.internal.Checked;
import dev.tenure.memory.internal.Recorder;
import dev.tenure.memory.internal.Sizes;
import java.lang.foreign.MemorySegment;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The vertices, indices, uniforms or storage of a {@link TransientBufferAllocator}, as an {@link
 * Allocator}. So structs can be allocated in it, and through a cursor that makes no garbage.
 *
 * {@snippet :
 * TransientBuffer uniforms = device.transientBuffers().uniforms();
 * CameraView camera = cameras.allocateOrThrow(uniforms);
 * camera.setProjection(projection);
 * int name = (int) uniforms.buffer().nativeHandle();
 * glBindBufferRange(GL_UNIFORM_BUFFER, 0, name, uniforms.lastOffset(), CameraView.BYTES);
 * }
 *
 * <p>An allocation lasts until the frame ends. Its offset is a multiple of 16, and for uniforms and
 * storage one that the device can bind. Outside a frame every request is refused.
 */
@Lender(Lender.Kind.RECURRING)
public final class TransientBuffer implements Allocator, Metered {
  private static final int REFUSED = -1;

  /** What the start of every mapping is a multiple of, and a vec4's alignment. */
  private static final int LEAST_ALIGNMENT = 16;

  private final FrameCycle owner;
  private final Content content;
  private final boolean supported;
  private final int offsetAlignment;
  private final int limit;
  private String name;

  /** This frame's buffer, or null outside a frame and until the first frame that needs one. */
  private @Nullable RhiBuffer buffer;

  private MemorySegment mapped = MemorySegment.NULL;
  private int used;
  private int lastOffset;
  private int earlierPeak;
  private long refusals;

  /** The alignment is the device's, where 0 says that it has no such buffers. */
  TransientBuffer(FrameCycle owner, Content content, int budget, int alignment) {
    this.owner = owner;
    this.content = content;
    name = "TransientBufferAllocator " + content;
    supported = alignment != 0;
    offsetAlignment = Math.max(alignment, LEAST_ALIGNMENT);
    limit = supported ? budget : 0;
  }

  @Override
  @Lends
  @Fallible
  public @Nullable MemorySegment allocate(long bytes, long alignment) {
    if (takeQuickly(bytes, alignment)) {
      return mapped.asSlice(lastOffset, bytes);
    }
    int offset = takeAligned(bytes, alignment);
    return offset == REFUSED ? null : owner.lend(mapped.asSlice(offset, bytes));
  }

  @Override
  @Lends
  @Fallible
  public @Nullable MemoryBlock allocate(
      @Reclaims @Lends MemoryCursor cursor, long bytes, long alignment) {
    Objects.requireNonNull(cursor, "cursor");
    if (takeQuickly(bytes, alignment)) {
      return cursor.over(mapped, lastOffset, bytes);
    }
    return blockAt(cursor, takeAligned(bytes, alignment), bytes);
  }

  // Not inherited, for the reason that FrameAllocator gives.

  @Override
  @Lends
  public MemoryBlock allocateOrThrow(
      @Reclaims @Lends MemoryCursor cursor, long bytes, long alignment) {
    Objects.requireNonNull(cursor, "cursor");
    return takeQuickly(bytes, alignment)
        ? cursor.over(mapped, lastOffset, bytes)
        : Allocator.super.allocateOrThrow(cursor, bytes, alignment);
  }

  @Override
  @Lends
  public MemorySegment allocateOrThrow(long bytes, long alignment) {
    MemorySegment segment = allocate(bytes, alignment);
    if (segment == null) {
      throw Sizes.noRoom(this, bytes, alignment);
    }
    return segment;
  }

  /**
   * Lends room for elements at an offset that is a multiple of their stride, and need be of nothing
   * else, or returns null. For a draw with a first or base vertex of {@code lastOffset() / stride}.
   *
   * @throws IllegalArgumentException if the count is negative or the stride is not positive
   * @throws IllegalStateException if the allocator is closed
   */
  @Lends
  @Fallible
  public @Nullable MemoryBlock allocateElements(
      @Reclaims @Lends MemoryCursor cursor, int count, int stride) {
    Objects.requireNonNull(cursor, "cursor");
    Sizes.requireNotNegative("count", count);
    Sizes.requirePositive("stride", stride);
    long bytes = (long) count * stride;
    owner.requireOpen();
    return blockAt(cursor, take(bytes, stride), bytes);
  }

  /**
   * Like {@link #allocateElements}, but never returns null.
   *
   * @throws dev.tenure.lifetime.ExhaustedException if there is no room
   */
  @Lends
  public MemoryBlock allocateElementsOrThrow(
      @Reclaims @Lends MemoryCursor cursor, int count, int stride) {
    MemoryBlock block = allocateElements(cursor, count, stride);
    if (block == null) {
      throw Sizes.noRoom(this, (long) count * stride, stride);
    }
    return block;
  }

  /**
   * The buffer to bind. It differs from frame to frame.
   *
   * @throws IllegalStateException outside a frame
   * @throws UnsupportedOperationException if the device has no such buffers
   */
  public RhiBuffer buffer() {
    if (!supported) {
      throw new UnsupportedOperationException(this + " has no buffer");
    }
    if (buffer == null) {
      buffer = owner.bufferOf(this);
      mapped = buffer.mapped();
    }
    return buffer;
  }

  /** Where the latest allocation that succeeded starts in {@link #buffer}. */
  public int lastOffset() {
    return lastOffset;
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public void setName(String name) {
    this.name = Objects.requireNonNull(name, "name");
  }

  @Override
  public String unit() {
    return "bytes";
  }

  /** The bytes of the latest frame, padding included. */
  @Override
  public long inUse() {
    return used;
  }

  /** The bytes that one frame may use. */
  @Override
  public long limit() {
    return limit;
  }

  @Override
  public long peak() {
    return Math.max(earlierPeak, used);
  }

  @Override
  public long refusals() {
    return refusals;
  }

  @Override
  public String toString() {
    return name + "[" + usage() + "]";
  }

  Content content() {
    return content;
  }

  int offsetAlignment() {
    return offsetAlignment;
  }

  String usage() {
    return supported ? used + " of " + limit + " bytes" : "none: its device has no such buffers";
  }

  boolean fits(long bytes, int multiple) {
    return supported && owner.isInFrame() && bytes <= limit - nextMultiple(multiple);
  }

  /** Lends bytes at a multiple of any number. */
  TransientAllocation allocateRange(long bytes, int multiple) {
    int offset = take(bytes, multiple);
    return offset == REFUSED
        ? TransientAllocation.REFUSED
        : new TransientAllocation(owner, owner.frameNumber(), buffer(), offset, (int) bytes);
  }

  /** Takes the frame's buffer, if it has one, so that no allocation need leave the usual path. */
  void beginFrame(@Nullable RhiBuffer ofFrame) {
    buffer = ofFrame;
    mapped = ofFrame == null ? MemorySegment.NULL : ofFrame.mapped();
    earlierPeak = Math.max(earlierPeak, used);
    used = 0;
    lastOffset = 0;
  }

  void recordPeak() {
    Recorder.framePeak(this, name, used, limit);
  }

  void endFrame() {
    buffer = null;
    mapped = MemorySegment.NULL;
  }

  private @Nullable MemoryBlock blockAt(MemoryCursor cursor, int offset, long bytes) {
    return offset == REFUSED ? null : cursor.over(owner.lend(mapped), offset, bytes);
  }

  /** Takes bytes at a multiple of any number, and gives their offset or {@link #REFUSED}. */
  private int take(long bytes, int multiple) {
    return owner.isInFrame() ? takeAt(nextMultiple(multiple), bytes) : REFUSED;
  }

  /** The usual case, kept short. A device that closes has ended the mapping. */
  private boolean takeQuickly(long bytes, long alignment) {
    Sizes.checkRequest(bytes, alignment);
    long start = ((long) used + offsetAlignment - 1) & -offsetAlignment;
    if (Checked.ON || alignment > LEAST_ALIGNMENT || bytes > limit - start) {
      return false;
    }
    if (buffer == null || !mapped.scope().isAlive()) {
      return false;
    }
    used = (int) (start + bytes);
    lastOffset = (int) start;
    return true;
  }

  private int takeAligned(long bytes, long alignment) {
    long start = used + Sizes.padding(used, offsetAlignment);
    if (alignment > LEAST_ALIGNMENT && hasBuffer()) {
      start += Sizes.padding(mapped.address() + start, alignment);
      if (Sizes.padding(start, offsetAlignment) != 0) {
        return refuse(bytes); // No place in this mapping suits both the address and the device.
      }
    }
    return takeAt(start, bytes);
  }

  /** The arithmetic is in {@code long} and cannot wrap. */
  private int takeAt(long start, long bytes) {
    owner.enter();
    try {
      if (bytes > limit - start || !hasBuffer()) {
        return refuse(bytes);
      }
      used = (int) (start + bytes);
      lastOffset = (int) start;
      return (int) start;
    } finally {
      owner.exit();
    }
  }

  private boolean hasBuffer() {
    if (!supported || !owner.isInFrame()) {
      return false;
    }
    var _ = buffer();
    return true;
  }

  private int refuse(long bytes) {
    owner.requireOpen();
    if (owner.isInFrame()) {
      refusals++;
      Recorder.exhausted(this, name, bytes, used, limit);
    }
    return REFUSED;
  }

  private long nextMultiple(int multiple) {
    return (long) Math.ceilDiv(used, multiple) * multiple;
  }
}
