package dev.tenure.heap;

import java.lang.foreign.MemorySegment;
import java.util.HashMap;
import java.util.Map;

/** A heap of {@link FixedBlocks}, and the caches that size classes above it keep. */
final class FixedBlockHeap extends BaseHeap {
  private final FixedBlocks fixed;
  private final Blocks blocks;
  private final Map<Integer, BlockCache> cachesByAccount = new HashMap<>();

  FixedBlockHeap(Heap parent, long blockBytes, int blocksPerChunk) {
    super("Heaps.fixedBlocks(" + blockBytes + ")");
    requireOpenParent(parent);
    fixed = new FixedBlocks(parent, blockBytes, blocksPerChunk, this::drainCaches);
    blocks = CheckedBlocks.wrap("Heaps.fixedBlocks", fixed);
  }

  @Override
  Blocks blocks() {
    return blocks;
  }

  /** A cache if all blocks can be cut from one segment, which in checked mode they cannot. */
  Blocks forSizeClass() {
    MemorySegment root = blocks.root();
    int account = FixedBlocks.DIRECT + 1;
    while (cachesByAccount.containsKey(account)) {
      account++;
    }
    if (root == null || account > FixedBlocks.MAX_ACCOUNT) {
      return new BorrowedBlocks(this);
    }
    BlockCache cache = new BlockCache(this, fixed, account, root);
    cachesByAccount.put(account, cache);
    return cache;
  }

  void closeAccount(int account) {
    cachesByAccount.remove(account);
  }

  @Override
  public void close() {
    cachesByAccount.values().forEach(BlockCache::forgetAll);
    super.close();
  }

  private void drainCaches() {
    cachesByAccount.values().forEach(BlockCache::drain);
  }
}
