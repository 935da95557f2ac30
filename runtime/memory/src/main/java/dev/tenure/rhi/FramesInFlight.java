package dev.tenure.rhi;

import dev.tenure.memory.internal.Checked;
import dev.tenure.memory.internal.LoanGroup;
import dev.tenure.memory.internal.Sizes;
import java.lang.foreign.MemorySegment;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The buffers of each frame in flight, used in turn, each frame behind its own fence. */
final class FramesInFlight {
  /** What one frame writes to. */
  record Frame(Map<Content, RhiBuffer> buffers, RhiFence fence) {}

  private final Function<TransientBuffer, RhiBuffer> createBuffer;
  private final LoanGroup loans;
  private final Deque<Runnable> closers = new ArrayDeque<>();
  private final Frame[] frames;
  private final MemorySegment.Scope firstBuffer;
  private int next;
  private boolean closed;

  FramesInFlight(
      RhiDevice device, TransientBuffer vertices, TransientBuffer indices, LoanGroup loans) {
    createBuffer = kind -> kind.content().createBuffer(device, (int) kind.limit());
    this.loans = loans;
    int count = device.framesInFlight();
    Sizes.requirePositive("framesInFlight", count);
    frames = new Frame[count];
    try {
      for (int i = 0; i < count; i++) {
        RhiFence fence = device.createFence();
        closers.push(fence::close);
        frames[i] = new Frame(new EnumMap<>(Content.class), fence);
        addBuffer(frames[i], vertices);
        addBuffer(frames[i], indices);
      }
    } catch (RuntimeException | Error e) {
      RuntimeException alsoFailed = closeAll();
      if (alsoFailed != null) {
        e.addSuppressed(alsoFailed);
      }
      throw e;
    }
    firstBuffer = bufferOf(frames[0], vertices).mapped().scope();
  }

  /** A frame's buffer of one kind. When it is first asked for, every frame gets its own. */
  RhiBuffer bufferOf(Frame frame, TransientBuffer kind) {
    for (Frame each : frames) {
      if (!each.buffers().containsKey(kind.content())) {
        addBuffer(each, kind);
      }
    }
    return Objects.requireNonNull(frame.buffers().get(kind.content()));
  }

  /** Waits until the GPU has finished with the oldest frame, and returns it. */
  Frame acquire() {
    Frame frame = frames[next];
    frame.fence().await();
    next = (next + 1) % frames.length;
    return frame;
  }

  /** False once the buffers are closed, which the device does too when it closes. */
  boolean isAlive() {
    return !closed && firstBuffer.isAlive();
  }

  /**
   * Waits for the GPU and releases everything, even if the wait fails. If the device refuses to
   * release anything at all, as OpenGL does in the wrong context, nothing has changed.
   */
  void close(@Nullable Frame unfinished) {
    RuntimeException failure;
    try {
      if (unfinished != null) {
        unfinished.fence().insert();
      }
      if (isAlive()) {
        for (Frame frame : frames) {
          frame.fence().await();
        }
      }
    } catch (DeviceLostException _) {
      // A lost GPU reads nothing more, so there is nothing to wait for.
    } finally {
      failure = closeAll();
    }
    if (failure != null) {
      throw failure;
    }
  }

  private void addBuffer(Frame frame, TransientBuffer kind) {
    RhiBuffer buffer = createBuffer.apply(kind);
    closers.push(buffer::close);
    // The device may be closed first, and takes the buffers with it.
    Checked.beforeRelease(buffer.mapped(), loans::reclaim);
    frame.buffers().put(kind.content(), buffer);
  }

  private @Nullable RuntimeException closeAll() {
    RuntimeException first = null;
    for (Runnable closer : closers) {
      try {
        closer.run();
        closed = true;
      } catch (RuntimeException e) {
        first = first == null ? e : first;
      }
    }
    if (closed) {
      closers.clear();
      loans.reclaim();
    }
    return first;
  }
}
