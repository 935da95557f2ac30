package dev.tenure.heap;

/** A heap that is no more than its {@link Blocks}. */
final class PlainHeap extends BaseHeap {
  private final Blocks blocks;

  PlainHeap(String name, long capacity, Blocks blocks) {
    super(name, capacity);
    this.blocks = blocks;
  }

  @Override
  Blocks blocks() {
    return blocks;
  }
}
