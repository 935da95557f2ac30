package dev.tenure.heap;

import dev.tenure.memory.internal.Recorder;
import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;

/** A layer that lets one thread in at a time. */
final class LockedHeap extends HeapLayer {
  LockedHeap(Heap parent) {
    super("Heaps.locked", Recorder.UNBOUNDED, parent);
  }

  @Override
  public synchronized @Nullable MemorySegment allocate(long bytes, long alignment) {
    return super.allocate(bytes, alignment);
  }

  @Override
  public synchronized void free(MemorySegment block) {
    super.free(block);
  }

  @Override
  public synchronized long sizeOf(MemorySegment block) {
    return super.sizeOf(block);
  }

  @Override
  public synchronized HeapStats stats() {
    return super.stats();
  }

  @Override
  public synchronized long inUse() {
    return super.inUse();
  }

  @Override
  public synchronized long peak() {
    return super.peak();
  }

  @Override
  public synchronized long refusals() {
    return super.refusals();
  }

  @Override
  public synchronized void close() {
    super.close();
  }

  @Override
  public synchronized String toString() {
    return super.toString();
  }
}
