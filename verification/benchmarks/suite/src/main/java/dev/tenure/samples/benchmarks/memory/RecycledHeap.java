package dev.tenure.samples.benchmarks.memory;

import dev.tenure.heap.Heap;
import dev.tenure.heap.Heaps;
import dev.tenure.heap.RecyclingHeap;
import dev.tenure.memory.MemoryBlock;
import dev.tenure.samples.benchmarks.harness.Scene;

/** A recycling heap on the system's. The live blocks are kept in an array. */
final class RecycledHeap extends HeapWork {
  private final Heap system = Heaps.system();
  private final RecyclingHeap heap = Heaps.recycling(system);
  private final MemoryBlock[] live;

  RecycledHeap(Scene scene) {
    super(scene);
    MemoryRehearsal.play();
    live = new MemoryBlock[scene.objects()];
    fill();
  }

  @Override
  void allocate(int key, int bytes) {
    MemoryBlock block = heap.allocateOrThrow(bytes);
    block.setInt(0, bytes);
    live[key] = block;
  }

  @Override
  void free(int key) {
    heap.free(live[key]);
  }

  @Override
  int firstIntOf(int key) {
    return live[key].getInt(0);
  }

  @Override
  public void close() {
    heap.close();
    system.close();
  }
}
