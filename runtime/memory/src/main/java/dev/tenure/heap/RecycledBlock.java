package dev.tenure.heap;

import dev.tenure.memory.MemoryBlock;
import java.lang.foreign.MemorySegment;

/** One place in a chunk of a {@link RecyclingHeap}, which is lent whenever that place is. */
final class RecycledBlock extends MemoryBlock {
  final RecyclingHeap heap;
  final MemorySegment chunk;
  final int sizeClass;

  // Links are indices, since storing a reference costs a barrier of the collector.
  int index;
  int nextSpare;

  RecycledBlock(RecyclingHeap heap, MemorySegment chunk, long offset, int sizeClass) {
    super(chunk, offset);
    this.heap = heap;
    this.chunk = chunk;
    this.sizeClass = sizeClass;
  }

  void lend(long bytes) {
    begin(bytes);
  }

  void takeBack() {
    end();
  }

  boolean isLive() {
    return isLent();
  }
}
