package dev.tenure.samples.benchmarks.memory;

import dev.tenure.heap.Heap;
import dev.tenure.heap.Heaps;
import dev.tenure.lifetime.BorrowedFrom;
import dev.tenure.samples.benchmarks.harness.Scene;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;

/** A size class of fixed blocks every 32 bytes. The live blocks are kept as segments. */
final class TenureHeap extends HeapWork {
  private static final int STEP = 32;

  private final Heap system = Heaps.system();
  private final Heap heap;

  @BorrowedFrom("heap")
  private final MemorySegment[] live;

  TenureHeap(Scene scene) {
    super(scene);
    MemoryRehearsal.play();
    heap = sizeClasses(system, STEP);
    live = new MemorySegment[scene.objects()];
    fill();
  }

  private static Heap sizeClasses(Heap system, int bytes) {
    return bytes > MAX_BYTES
        ? system
        : Heaps.bySize(
            bytes, Heaps.fixedBlocks(system, bytes, 256), sizeClasses(system, bytes + STEP));
  }

  @Override
  void allocate(int key, int bytes) {
    MemorySegment block = heap.allocateOrThrow(bytes);
    block.set(ValueLayout.JAVA_INT_UNALIGNED, 0, bytes);
    live[key] = block;
  }

  @Override
  void free(int key) {
    heap.free(live[key]);
  }

  @Override
  int firstIntOf(int key) {
    return live[key].get(ValueLayout.JAVA_INT_UNALIGNED, 0);
  }

  @Override
  public void close() {
    heap.close();
    system.close();
  }
}
