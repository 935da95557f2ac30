package dev.tenure.rhi;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;

/** A device whose GPU reads as late as the fences allow, and whose nth creation can fail. */
final class SlowDevice implements RhiDevice {
  private final NullRhiDevice memory = new NullRhiDevice();
  private final Queue<Runnable> queued = new ArrayDeque<>();
  private final List<RhiBuffer> buffers = new ArrayList<>();
  private final int failAt;
  private int created;
  private int openFences;
  private int issued;
  private int executed;

  SlowDevice(int failAt) {
    this.failAt = failAt;
  }

  /** Queues a draw that expects to find a value in the allocation when it runs. */
  void draw(TransientAllocation allocation, byte expected) {
    RhiBuffer buffer = allocation.buffer();
    int offset = allocation.offsetBytes();
    queued.add(() -> assertThat(buffer.mapped().get(JAVA_BYTE, offset)).isEqualTo(expected));
    issued++;
  }

  int drawsExecuted() {
    return executed;
  }

  long openResources() {
    return openFences + buffers.stream().filter(b -> b.mapped().scope().isAlive()).count();
  }

  @Override
  public RhiBuffer createBuffer(BufferUsage usage, long sizeBytes) {
    countCreation();
    buffers.add(memory.createBuffer(usage, sizeBytes));
    return buffers.getLast();
  }

  @Override
  public RhiFence createFence() {
    countCreation();
    openFences++;
    return new RhiFence() {
      private int behind;

      @Override
      public void insert() {
        behind = issued;
      }

      @Override
      public void await() {
        for (; executed < behind; executed++) {
          queued.remove().run();
        }
      }

      @Override
      public void close() {
        openFences--;
      }
    };
  }

  private void countCreation() {
    if (created++ == failAt) {
      throw new OutOfMemoryError("creation " + failAt);
    }
  }

  @Override
  public void beginFrame() {
    memory.beginFrame();
  }

  @Override
  public void endFrame() {
    memory.endFrame();
  }

  @Override
  public TransientBufferAllocator transientBuffers() {
    return memory.transientBuffers();
  }

  @Override
  public String backendName() {
    return "slow";
  }

  @Override
  public boolean canDraw() {
    return true;
  }

  @Override
  public void close() {
    memory.close();
  }
}
