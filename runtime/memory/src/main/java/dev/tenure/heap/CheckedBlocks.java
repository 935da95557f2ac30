package dev.tenure.heap;

import dev.tenure.memory.internal.Checked;
import dev.tenure.memory.internal.LoanGroup;
import java.lang.foreign.MemorySegment;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/**
 * In checked mode, gives each block a scope that ends when it is freed, or when the memory that it
 * was cut from goes. Only heaps that cut blocks need this; layers pass on their parent's.
 *
 * <p>It is synchronised because any thread may release the memory beneath.
 */
final class CheckedBlocks implements Blocks {
  private record Loan(LoanGroup group, MemorySegment block) {
    void reclaim() {
      group.reclaim();
    }
  }

  /** The scopes that mark a block. One that a user gave to an address says nothing of its heap. */
  private static final Set<MemorySegment.Scope> BLOCK_SCOPES =
      Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));

  private final String heap;
  private final Blocks blocks;
  private final BlockTable<Loan> loans = new BlockTable<>();
  private final Set<MemorySegment.Scope> watched =
      Collections.newSetFromMap(new IdentityHashMap<>());

  private CheckedBlocks(String heap, Blocks blocks) {
    this.heap = heap;
    this.blocks = blocks;
  }

  static Blocks wrap(String heap, Blocks blocks) {
    return Checked.ON ? new CheckedBlocks(heap, blocks) : blocks;
  }

  /**
   * Whether a segment is another block than the one lent at its address. The first block that a
   * heap cuts from a parent's has the same address.
   */
  static boolean isAnother(MemorySegment block, MemorySegment lent) {
    return !block.scope().equals(lent.scope()) && BLOCK_SCOPES.contains(block.scope());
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
    LoanGroup group = new LoanGroup();
    MemorySegment lent = group.lend(block);
    BLOCK_SCOPES.add(lent.scope());
    synchronized (loans) {
      loans.put(block.address(), bytes, new Loan(group, lent));
    }
    return lent;
  }

  @Override
  public long give(MemorySegment block) {
    if (isForeign(block)) {
      return NOT_LIVE;
    }
    synchronized (loans) {
      loans.remove(loans.find(block.address(), block.byteSize()), Loan::reclaim);
    }
    return blocks.give(block);
  }

  @Override
  public long sizeOf(MemorySegment block) {
    return isForeign(block) ? NOT_LIVE : blocks.sizeOf(block);
  }

  @Override
  public void releaseAll() {
    reclaimAll();
    blocks.releaseAll();
  }

  private boolean isForeign(MemorySegment block) {
    synchronized (loans) {
      int slot = loans.find(block.address(), block.byteSize());
      return slot != BlockTable.ABSENT && isAnother(block, loans.valueAt(slot).block());
    }
  }

  private void reclaimAll() {
    synchronized (loans) {
      loans.removeAll(Loan::reclaim);
    }
  }
}
