package dev.tenure.heap;

import dev.tenure.memory.internal.Checked;
import dev.tenure.memory.internal.LoanGroup;
import java.lang.foreign.MemorySegment;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * In checked mode, gives each block a scope that ends when it is freed, or when the memory that it
 * was cut from goes. Only heaps that cut blocks need this; layers pass on their parent's.
 *
 * <p>It is synchronised because any thread may release the memory beneath.
 */
final class CheckedBlocks implements Blocks {
  private final String heap;
  private final Blocks blocks;
  private final BlockTable<LoanGroup> loans = new BlockTable<>();
  private final Set<MemorySegment.Scope> watched =
      Collections.newSetFromMap(new IdentityHashMap<>());

  private CheckedBlocks(String heap, Blocks blocks) {
    this.heap = heap;
    this.blocks = blocks;
  }

  static Blocks wrap(String heap, Blocks blocks) {
    return Checked.ON ? new CheckedBlocks(heap, blocks) : blocks;
  }

  @Override
  public @Nullable MemorySegment take(long bytes, long alignment) {
    MemorySegment block = blocks.take(bytes, alignment);
    if (block == null) {
      return null;
    }
    if (!block.scope().isAlive()) {
      blocks.give(block);
      throw new IllegalStateException(heap + " is used after the memory beneath it was reclaimed");
    }
    if (watched.add(block.scope())) {
      Checked.beforeRelease(block, this::reclaimAll);
    }
    LoanGroup loan = new LoanGroup();
    synchronized (loans) {
      loans.put(block.address(), bytes, loan);
      return loan.lend(block);
    }
  }

  @Override
  public long give(MemorySegment block) {
    synchronized (loans) {
      loans.remove(loans.find(block.address(), block.byteSize()), LoanGroup::reclaim);
    }
    return blocks.give(block);
  }

  @Override
  public long sizeOf(MemorySegment block) {
    return blocks.sizeOf(block);
  }

  @Override
  public void releaseAll() {
    reclaimAll();
    blocks.releaseAll();
  }

  private void reclaimAll() {
    synchronized (loans) {
      loans.removeAll(LoanGroup::reclaim);
    }
  }
}
