package dev.tenure.rhi;

import dev.tenure.lifetime.Lends;
import dev.tenure.lifetime.View;
import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;

/** A range of a GPU buffer that may be written and drawn from until the end of its frame. */
@View
public final class TransientAllocation {
  static final TransientAllocation REFUSED = new TransientAllocation(null, 0, null, 0, 0);

  private final @Nullable FrameCycle lender;
  private final long frame;
  private final @Nullable RhiBuffer buffer;
  private final int offsetBytes;
  private final int sizeBytes;

  TransientAllocation(
      @Nullable FrameCycle lender,
      long frame,
      @Nullable RhiBuffer buffer,
      int offsetBytes,
      int sizeBytes) {
    this.lender = lender;
    this.frame = frame;
    this.buffer = buffer;
    this.offsetBytes = offsetBytes;
    this.sizeBytes = sizeBytes;
  }

  /** False if the request was refused, its frame has ended or its allocator is closed. */
  public boolean valid() {
    return lender != null && lender.isInFrame(frame);
  }

  /**
   * The buffer to bind. It differs from frame to frame.
   *
   * @throws IllegalStateException if this allocation is not valid
   */
  public RhiBuffer buffer() {
    if (buffer == null || !valid()) {
      throw notValid();
    }
    return buffer;
  }

  /**
   * Where to write: exactly {@link #sizeBytes} bytes, not zeroed. Reading it back can be slow.
   *
   * @throws IllegalStateException if this allocation is not valid
   */
  @Lends
  public MemorySegment data() {
    if (lender == null) {
      throw notValid();
    }
    return lender.lend(buffer().mapped().asSlice(offsetBytes, sizeBytes));
  }

  /** Where the data starts in {@link #buffer}, or 0 if the request was refused. */
  public int offsetBytes() {
    return offsetBytes;
  }

  /** The bytes that were asked for, or 0 if the request was refused. */
  public int sizeBytes() {
    return sizeBytes;
  }

  @Override
  public String toString() {
    return valid()
        ? "TransientAllocation[" + sizeBytes + " bytes at " + offsetBytes + "]"
        : "TransientAllocation[not valid]";
  }

  private IllegalStateException notValid() {
    return new IllegalStateException(
        lender == null
            ? "TransientBufferAllocator refused this allocation: it was over budget or outside a"
                + " frame. Test valid() first."
            : lender + " has taken this allocation back: the frame that it was made in is over");
  }
}
