package dev.tenure.heap;

import dev.tenure.memory.internal.Recorder;

/**
 * A heap that passes every request to its parent. Override {@code allocate(long, long)} or {@code
 * free} to add a policy.
 *
 * <p>The layer keeps its own figures, refuses blocks that are not its own, and on {@code close}
 * returns its live blocks to the parent without calling {@code free}.
 */
public class HeapLayer extends BaseHeap {
  private final Blocks blocks;

  /** Creates a layer over a parent, which it never closes. */
  protected HeapLayer(Heap parent) {
    this("HeapLayer", Recorder.UNBOUNDED, parent);
  }

  HeapLayer(String name, long capacity, Heap parent) {
    super(name, capacity);
    blocks = new BorrowedBlocks(parent);
  }

  @Override
  final Blocks blocks() {
    return blocks;
  }
}
