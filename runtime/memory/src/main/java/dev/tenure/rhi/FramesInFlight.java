package dev.tenure.rhi;

import dev.tenure.memory.internal.Checked;
import dev.tenure.memory.internal.LoanGroup;
import dev.tenure.memory.internal.Sizes;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** The buffers of each frame in flight, used in turn, each behind its own fence. */
final class FramesInFlight {
  /** What one frame writes to. */
  record Frame(RhiBuffer vertices, RhiBuffer indices, RhiFence fence) {}

  private final Deque<Runnable> closers = new ArrayDeque<>();
  private final Frame[] frames;
  private int next;

  FramesInFlight(RhiDevice device, int vertexBytes, int indexBytes, LoanGroup loans) {
    int count = device.framesInFlight();
    Sizes.requirePositive("framesInFlight", count);
    frames = new Frame[count];
    try {
      for (int i = 0; i < count; i++) {
        RhiBuffer vertices = device.createBuffer(BufferUsage.VERTEX, vertexBytes);
        closers.push(vertices::close);
        RhiBuffer indices = device.createBuffer(BufferUsage.INDEX, indexBytes);
        closers.push(indices::close);
        RhiFence fence = device.createFence();
        closers.push(fence::close);
        // The device may be closed first, and takes the buffers with it.
        Checked.beforeRelease(vertices.mapped(), loans::reclaim);
        Checked.beforeRelease(indices.mapped(), loans::reclaim);
        frames[i] = new Frame(vertices, indices, fence);
      }
    } catch (RuntimeException | Error e) {
      RuntimeException alsoFailed = closeAll();
      if (alsoFailed != null) {
        e.addSuppressed(alsoFailed);
      }
      throw e;
    }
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
    return frames[0].vertices().mapped().scope().isAlive();
  }

  /** Waits for the GPU and releases everything, even if the wait fails. */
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
    } finally {
      failure = closeAll();
    }
    if (failure != null) {
      throw failure;
    }
  }

  private @Nullable RuntimeException closeAll() {
    RuntimeException first = null;
    while (!closers.isEmpty()) {
      try {
        closers.pop().run();
      } catch (RuntimeException e) {
        first = first == null ? e : first;
      }
    }
    return first;
  }
}
