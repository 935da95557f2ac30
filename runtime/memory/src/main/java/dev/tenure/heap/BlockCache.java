package dev.tenure.heap;

import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The fast path from a size class to a {@link FixedBlockHeap}: a stack of the addresses that the
 * class has freed. In that heap's books they stay on this cache's account, like the live blocks.
 *
 * <p>Looking an address up would double the cost of a free. So, like {@code free} in C, this trusts
 * its caller, apart from a few tests that cost nothing. Checked mode does not use it.
 */
final class BlockCache implements Blocks {
  private final FixedBlockHeap heap;
  private final FixedBlocks fixed;
  private final int account;
  private final MemorySegment root;
  private final long rootAddress;
  private final long blockBytes;
  private final long blockAlignment;

  /** Entry 0 is no address, so that there is always a top to compare with. */
  private long[] freed = {-1};

  private int cached;
  private int onAccount;
  private long liveBytes;
  private long lowest = Long.MAX_VALUE;
  private long highest = -1;

  BlockCache(FixedBlockHeap heap, FixedBlocks fixed, int account, MemorySegment root) {
    this.heap = heap;
    this.fixed = fixed;
    this.account = account;
    this.root = root;
    rootAddress = root.address();
    blockBytes = fixed.blockBytes();
    blockAlignment = fixed.blockAlignment();
  }

  @Override
  public @Nullable MemorySegment take(long bytes, long alignment) {
    if (cached == 0 || bytes > blockBytes || alignment > blockAlignment) {
      return takeFromHeap(bytes, alignment);
    }
    liveBytes += bytes;
    return heap.counted(root.asSlice(freed[cached--] - rootAddress, bytes), bytes);
  }

  @Override
  public long give(MemorySegment block) {
    long address = block.address();
    long bytes = block.byteSize();
    if (bytes == 0 || !isPlausible(address)) {
      return sizeOf(block);
    }
    freed[++cached] = address;
    liveBytes -= bytes;
    heap.countFrees(1, bytes);
    return bytes;
  }

  @Override
  public long sizeOf(MemorySegment block) {
    if (!isPlausible(block.address()) || !fixed.isHeldBy(account, block.address())) {
      return NOT_LIVE;
    }
    // Empty blocks have a size class of their own, which is never cached.
    if (block.byteSize() == 0) {
      throw new IllegalStateException(
          "Heaps.bySize needs a block's size as well as its address. Put Heaps.sized on top.");
    }
    return block.byteSize();
  }

  @Override
  public void releaseAll() {
    heap.countFrees(onAccount - cached, liveBytes);
    fixed.releaseAll(account);
    heap.closeAccount(account);
    forgetAll();
  }

  /** Hands the cached blocks back, for other users of the heap. */
  void drain() {
    for (; cached > 0; cached--) {
      if (fixed.give(account, freed[cached]) != NOT_LIVE) {
        onAccount--;
      }
    }
  }

  /** For when the memory has gone. */
  void forgetAll() {
    cached = 0;
    onAccount = 0;
    liveBytes = 0;
  }

  private boolean isPlausible(long address) {
    return cached < onAccount
        && address != freed[cached]
        && address >= lowest
        && address <= highest;
  }

  private @Nullable MemorySegment takeFromHeap(long bytes, long alignment) {
    heap.requireOpen();
    if (onAccount + 1 == freed.length) {
      freed = Arrays.copyOf(freed, Math.clamp(2L * freed.length, 16, Chunks.MAX_SLOTS + 2));
    }
    MemorySegment block = fixed.take(account, bytes, alignment);
    if (block != null) {
      onAccount++;
      liveBytes += bytes;
      lowest = Math.min(lowest, block.address());
      highest = Math.max(highest, block.address());
    }
    return heap.counted(block, bytes);
  }
}
