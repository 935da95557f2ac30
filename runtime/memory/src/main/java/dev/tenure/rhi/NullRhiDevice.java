package dev.tenure.rhi;

import dev.tenure.memory.internal.OwnedMemory;
import dev.tenure.memory.internal.Sizes;
import java.lang.foreign.MemorySegment;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/**
 * A device with no GPU, for servers and tests. Its buffers are real memory, so the code that fills
 * them runs unchanged.
 */
public final class NullRhiDevice implements RhiDevice {
  static final String NAME = "none";
  private static final int STRICTEST_ALIGNMENT = 256;

  private final Set<Buffer> buffers = new HashSet<>();
  private final TransientBufferAllocator transientBuffers;
  private long buffersCreated;
  private boolean closed;

  /** Creates a device. It needs no JVM flag and no native library. */
  public NullRhiDevice() {
    transientBuffers = new TransientBufferAllocator(this);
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

  /** Returns {@code none}. */
  @Override
  public String backendName() {
    return NAME;
  }

  @Override
  public boolean canDraw() {
    return false;
  }

  @Override
  public RhiBuffer createBuffer(BufferUsage usage, long sizeBytes) {
    Objects.requireNonNull(usage, "usage");
    return createShaderBuffer(sizeBytes);
  }

  /** Returns 256, the most that a GPU may ask for. So a budget that holds here holds on any GPU. */
  @Override
  public int uniformAlignment() {
    return STRICTEST_ALIGNMENT;
  }

  /** Returns 256. */
  @Override
  public int storageAlignment() {
    return STRICTEST_ALIGNMENT;
  }

  @Override
  public RhiBuffer createShaderBuffer(long sizeBytes) {
    Sizes.requireNotNegative("sizeBytes", sizeBytes);
    requireOpen();
    Buffer buffer = new Buffer(OwnedMemory.allocate(sizeBytes), ++buffersCreated);
    buffers.add(buffer);
    return buffer;
  }

  @Override
  public RhiFence createFence() {
    requireOpen();
    return new PassedFence();
  }

  @Override
  public void close() {
    transientBuffers.close();
    List.copyOf(buffers).forEach(Buffer::close);
    closed = true;
  }

  private void requireOpen() {
    if (closed) {
      throw new IllegalStateException("NullRhiDevice is closed");
    }
  }

  private final class Buffer implements RhiBuffer {
    private final OwnedMemory memory;
    private final long handle;

    Buffer(OwnedMemory memory, long handle) {
      this.memory = memory;
      this.handle = handle;
    }

    @Override
    public long nativeHandle() {
      requireAlive();
      return handle;
    }

    @Override
    public long sizeBytes() {
      return mapped().byteSize();
    }

    @Override
    public MemorySegment mapped() {
      return memory.segment();
    }

    @Override
    public void flush(long offsetBytes, long sizeBytes) {
      requireAlive();
      Objects.checkFromIndexSize(offsetBytes, sizeBytes, sizeBytes());
    }

    @Override
    public void close() {
      memory.close();
      buffers.remove(this);
    }

    private void requireAlive() {
      if (!mapped().scope().isAlive()) {
        throw new IllegalStateException("Buffer " + handle + " of NullRhiDevice is closed");
      }
    }
  }

  /** With no GPU there is never anything to wait for. */
  private static final class PassedFence implements RhiFence {
    @Override
    public void insert() {}

    @Override
    public void await() {}

    @Override
    public void close() {}
  }
}
