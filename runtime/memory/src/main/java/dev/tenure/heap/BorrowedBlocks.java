package dev.tenure.heap;

import dev.tenure.memory.internal.Checked;
import java.lang.foreign.MemorySegment;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Blocks of any parent. The parent gets back the very segment that it lent. */
final class BorrowedBlocks implements Blocks {
  private final Heap parent;
  private final BlockTable<MemorySegment> live = new BlockTable<>();
  private final Consumer<MemorySegment> returnToParent;

  BorrowedBlocks(Heap parent) {
    BaseHeap.requireOpenParent(parent);
    this.parent = parent;
    returnToParent = block -> BaseHeap.returnTo(parent, block);
  }

  @Override
  public @Nullable MemorySegment take(long bytes, long alignment) {
    MemorySegment block = parent.allocate(bytes, alignment);
    if (block != null) {
      live.put(block.address(), bytes, block);
    }
    return block;
  }

  @Override
  public long give(MemorySegment block) {
    return live.remove(find(block), returnToParent);
  }

  @Override
  public long sizeOf(MemorySegment block) {
    return live.sizeAt(find(block));
  }

  @Override
  public void releaseAll() {
    live.removeAll(returnToParent);
  }

  @Override
  public @Nullable MemorySegment root() {
    return BaseHeap.rootOf(parent);
  }

  private int find(MemorySegment block) {
    int slot = live.find(block.address(), block.byteSize());
    return Checked.ON
            && slot != BlockTable.ABSENT
            && CheckedBlocks.isAnother(block, live.valueAt(slot))
        ? BlockTable.ABSENT
        : slot;
  }
}
