package dev.tenure.rhi;

import dev.tenure.lifetime.Metered;
import dev.tenure.lifetime.internal.ThreadGuard;
import dev.tenure.memory.internal.LoanGroup;
import dev.tenure.rhi.FramesInFlight.Frame;
import java.lang.foreign.MemorySegment;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** Takes the four buffers of a {@link TransientBufferAllocator} from one frame to the next. */
final class FrameCycle {
  final TransientBuffer vertices;
  final TransientBuffer indices;
  final TransientBuffer uniforms;
  final TransientBuffer storage;

  private final Metered owner;
  private final TransientBuffer[] kinds;
  private final FramesInFlight frames;
  private final LoanGroup loans = new LoanGroup();
  private final ThreadGuard guard = new ThreadGuard();
  private @Nullable Frame open;
  private long frameNumber;
  private long earlierPeak;

  /** Messages name the owner. */
  FrameCycle(
      Metered owner,
      RhiDevice device,
      int vertexBudget,
      int indexBudget,
      int uniformBudget,
      int storageBudget) {
    this.owner = owner;
    vertices = new TransientBuffer(this, Content.VERTICES, vertexBudget, 1);
    indices = new TransientBuffer(this, Content.INDICES, indexBudget, 1);
    uniforms =
        new TransientBuffer(this, Content.UNIFORMS, uniformBudget, device.uniformAlignment());
    storage = new TransientBuffer(this, Content.STORAGE, storageBudget, device.storageAlignment());
    kinds = new TransientBuffer[] {vertices, indices, uniforms, storage};
    frames = new FramesInFlight(device, vertices, indices, loans);
  }

  void begin() {
    enter();
    try {
      if (isClosed()) {
        throw new IllegalStateException(owner + " cannot begin a frame");
      }
      if (open != null) {
        throw new IllegalStateException(owner + " is in a frame already: call endFrame() first");
      }
      Frame frame = frames.acquire();
      open = frame;
      frameNumber++;
      earlierPeak = peak();
      for (TransientBuffer kind : kinds) {
        kind.beginFrame(frame.buffers().get(kind.content()));
      }
    } finally {
      exit();
    }
  }

  void flush() {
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

  void end() {
    enter();
    try {
      Frame frame = currentFrame();
      if (frame == null) {
        throw new IllegalStateException(owner + " has no frame to end");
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

  void close() {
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

  long frameNumber() {
    return frameNumber;
  }

  boolean isInFrame() {
    return currentFrame() != null;
  }

  boolean isInFrame(long number) {
    return number == frameNumber && isInFrame();
  }

  String state() {
    return isClosed() ? "closed" : open == null ? "outside a frame" : "in a frame";
  }

  RhiBuffer bufferOf(TransientBuffer kind) {
    Frame frame = currentFrame();
    if (frame == null) {
      throw new IllegalStateException(owner + " has no buffers to bind");
    }
    return frames.bufferOf(frame, kind);
  }

  MemorySegment lend(MemorySegment data) {
    return loans.lend(data);
  }

  void requireOpen() {
    if (isClosed()) {
      throw new IllegalStateException(owner + " cannot allocate");
    }
  }

  void enter() {
    ThreadGuard.enter(guard, owner.name());
  }

  void exit() {
    ThreadGuard.exit(guard);
  }

  void nameBuffersAfter(String name) {
    for (TransientBuffer kind : kinds) {
      kind.setName(name + " " + kind.content());
    }
  }

  /** The most bytes that one frame has taken from all four buffers. */
  long peak() {
    return Math.max(earlierPeak, sum(TransientBuffer::inUse));
  }

  long sum(ToLongFunction<TransientBuffer> figure) {
    long sum = 0;
    for (TransientBuffer kind : kinds) {
      sum += figure.applyAsLong(kind);
    }
    return sum;
  }

  @Override
  public String toString() {
    return owner.toString();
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
}
