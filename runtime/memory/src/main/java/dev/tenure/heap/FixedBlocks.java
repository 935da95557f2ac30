package dev.tenure.heap;

import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Equal blocks on a free list, last in, first out.
 *
 * <p>The books are one {@code long} a block. For a live block it holds the account that has it and
 * the size that was asked for. For a free one it is negative and links to the next free slot.
 */
final class FixedBlocks implements Blocks {
  private static final int SIZE_BITS = 40;

  static final long MAX_BLOCK_BYTES = (1L << SIZE_BITS) - 1;
  static final int MAX_ACCOUNT = (1 << (Long.SIZE - 1 - SIZE_BITS)) - 1;

  /** The account of the heap's own callers. Each {@link BlockCache} has another. */
  static final int DIRECT = 0;

  private final Chunks chunks;
  private final long blockBytes;
  private final long blockAlignment;
  private final Runnable beforeGrowing;
  private long[] books = new long[0];
  private int firstFree = Chunks.NO_SLOT;

  FixedBlocks(Heap parent, long blockBytes, int blocksPerChunk, Runnable beforeGrowing) {
    this.beforeGrowing = beforeGrowing;
    chunks = new Chunks(parent, blockBytes, blocksPerChunk);
    this.blockBytes = blockBytes;
    blockAlignment = chunks.alignment();
  }

  @Override
  public @Nullable MemorySegment take(long bytes, long alignment) {
    return take(DIRECT, bytes, alignment);
  }

  @Nullable MemorySegment take(int account, long bytes, long alignment) {
    if (bytes > blockBytes || alignment > blockAlignment) {
      return null;
    }
    if (firstFree == Chunks.NO_SLOT && !refill()) {
      return null;
    }
    int slot = firstFree;
    firstFree = (int) books[slot];
    books[slot] = (long) account << SIZE_BITS | bytes;
    return chunks.block(slot, bytes);
  }

  @Override
  public long give(MemorySegment block) {
    return give(DIRECT, block.address());
  }

  long give(int account, long address) {
    int slot = chunks.slotAt(address);
    return accountOf(slot) == account ? release(slot) : NOT_LIVE;
  }

  /** A cache lends its blocks again without telling the books, so they do not have those sizes. */
  @Override
  public long sizeOf(MemorySegment block) {
    int slot = chunks.slotAt(block.address());
    long account = accountOf(slot);
    if (account < 0) {
      return NOT_LIVE;
    }
    return account == DIRECT ? books[slot] & MAX_BLOCK_BYTES : block.byteSize();
  }

  boolean isHeldBy(int account, long address) {
    return accountOf(chunks.slotAt(address)) == account;
  }

  long blockBytes() {
    return blockBytes;
  }

  long blockAlignment() {
    return blockAlignment;
  }

  @Override
  public @Nullable MemorySegment root() {
    return chunks.root();
  }

  @Override
  public void releaseAll() {
    books = new long[0];
    firstFree = Chunks.NO_SLOT;
    chunks.releaseAll();
  }

  void releaseAll(int account) {
    for (int slot = 0; slot < books.length; slot++) {
      if (accountOf(slot) == account) {
        release(slot);
      }
    }
  }

  /** Negative unless the slot is live. */
  private long accountOf(int slot) {
    return slot >= 0 && slot < books.length ? books[slot] >> SIZE_BITS : NOT_LIVE;
  }

  private long release(int slot) {
    long size = books[slot] & MAX_BLOCK_BYTES;
    books[slot] = Long.MIN_VALUE | firstFree;
    firstFree = slot;
    return size;
  }

  private boolean refill() {
    if (chunks.isUsedUp()) {
      beforeGrowing.run();
      if (firstFree != Chunks.NO_SLOT) {
        return true;
      }
    }
    int slot = chunks.cut();
    if (slot == Chunks.NO_SLOT) {
      return false;
    }
    if (slot >= books.length) {
      int known = books.length;
      books = Arrays.copyOf(books, Math.clamp(2L * slot, 16, Chunks.MAX_SLOTS));
      Arrays.fill(books, known, books.length, Chunks.NO_SLOT);
    }
    firstFree = slot;
    return true;
  }
}
