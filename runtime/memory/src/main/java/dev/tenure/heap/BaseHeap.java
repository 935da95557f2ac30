package dev.tenure.heap;

import dev.tenure.lifetime.Fallible;
import dev.tenure.lifetime.Frees;
import dev.tenure.lifetime.Lends;
import dev.tenure.lifetime.Reclaims;
import dev.tenure.lifetime.internal.ThreadGuard;
import dev.tenure.memory.internal.Checked;
import dev.tenure.memory.internal.Recorder;
import dev.tenure.memory.internal.Sizes;
import java.lang.foreign.MemorySegment;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What every heap does around its {@link Blocks}: arguments, figures, closing, checked mode. */
abstract class BaseHeap implements Heap {
  private final long capacity;
  private final ThreadGuard guard = new ThreadGuard();

  private String name;
  private long liveBytes;
  private long peakBytes;
  private long allocations;
  private long frees;
  private long failures;
  private boolean closed;

  BaseHeap(String name, long capacity) {
    this.name = name;
    this.capacity = capacity;
  }

  BaseHeap(String name) {
    this(name, Recorder.UNBOUNDED);
  }

  /** A method and not a field, so that the JIT knows the type once it knows the heap's. */
  abstract Blocks blocks();

  @Override
  @Lends
  @Fallible
  public @Nullable MemorySegment allocate(long bytes, long alignment) {
    Sizes.checkRequest(bytes, alignment);
    ThreadGuard.enter(guard, name);
    try {
      requireOpen();
      boolean overCapacity = capacity != Recorder.UNBOUNDED && bytes > capacity - liveBytes;
      return counted(overCapacity ? null : blocks().take(bytes, alignment), bytes);
    } finally {
      ThreadGuard.exit(guard);
    }
  }

  @Override
  public void free(@Frees MemorySegment block) {
    ThreadGuard.enter(guard, name);
    try {
      requireUsable(block);
      countFrees(1, live(blocks().give(block), block));
    } finally {
      ThreadGuard.exit(guard);
    }
  }

  @Override
  public long sizeOf(MemorySegment block) {
    ThreadGuard.enter(guard, name);
    try {
      requireUsable(block);
      return live(blocks().sizeOf(block), block);
    } finally {
      ThreadGuard.exit(guard);
    }
  }

  @Override
  public HeapStats stats() {
    return new HeapStats(liveBytes, peakBytes, allocations, frees, failures);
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
  public long inUse() {
    return liveBytes;
  }

  @Override
  public long limit() {
    return capacity;
  }

  @Override
  public long peak() {
    return peakBytes;
  }

  @Override
  public long refusals() {
    return failures;
  }

  @Override
  @Reclaims
  public void close() {
    ThreadGuard.enter(guard, name);
    try {
      if (!closed) {
        blocks().releaseAll();
        closed = true;
        liveBytes = 0;
        frees = allocations;
      }
    } finally {
      ThreadGuard.exit(guard);
    }
  }

  @Override
  public String toString() {
    String limit = capacity == Recorder.UNBOUNDED ? "" : " of " + capacity;
    return "%s[%s%s bytes live in %s blocks]"
        .formatted(name, liveBytes, limit, allocations - frees);
  }

  final @Nullable MemorySegment counted(@Nullable MemorySegment block, long bytes) {
    if (block == null) {
      failures++;
      Recorder.exhausted(this, name, bytes, liveBytes, capacity);
      return null;
    }
    allocations++;
    liveBytes += bytes;
    if (liveBytes > peakBytes) {
      peakBytes = liveBytes;
    }
    return block;
  }

  final void countFrees(long count, long bytes) {
    frees += count;
    liveBytes -= bytes;
  }

  final void requireOpen() {
    if (closed) {
      throw new IllegalStateException(name + " is closed");
    }
  }

  /** As {@link Blocks#root}. A user's heap may lend anything, even one that extends a layer. */
  static @Nullable MemorySegment rootOf(Heap heap) {
    return heap instanceof BaseHeap base
            && heap.getClass().getPackageName().equals(BaseHeap.class.getPackageName())
        ? base.blocks().root()
        : null;
  }

  static void requireOpenParent(Heap parent) {
    if (Objects.requireNonNull(parent, "parent") instanceof BaseHeap heap) {
      heap.requireOpen();
    }
  }

  /** Frees a block, unless the parent has been closed first and has taken it back already. */
  static void returnTo(Heap parent, MemorySegment block) {
    if (block.scope().isAlive() && !(parent instanceof BaseHeap heap && heap.closed)) {
      parent.free(block);
    }
  }

  private void requireUsable(MemorySegment block) {
    requireOpen();
    // The books know addresses only, and this one may have been lent again.
    if (Checked.ON && !block.scope().isAlive()) {
      throw notLive(block, "it was freed already, or the memory beneath it was reclaimed");
    }
  }

  private long live(long size, MemorySegment block) {
    if (size == Blocks.NOT_LIVE) {
      throw notLive(block, "it was freed already, or it comes from another allocator");
    }
    return size;
  }

  private IllegalStateException notLive(MemorySegment block, String why) {
    return new IllegalStateException(
        "%s has no such block at 0x%x: %s".formatted(name, block.address(), why));
  }
}
