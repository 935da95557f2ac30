package dev.tenure.heap;

import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Every block of a {@link RecyclingHeap}, and for each size class a stack of those not lent. */
final class SpareBlocks {
  private static final int NONE = -1;

  private final int[] firstSpare = new int[SizeClasses.COUNT];

  /** The blocks of one chunk lie together. */
  private RecycledBlock[] all = new RecycledBlock[64];

  private int count;

  SpareBlocks() {
    Arrays.fill(firstSpare, NONE);
  }

  @Nullable RecycledBlock pop(int sizeClass) {
    int index = firstSpare[sizeClass];
    if (index == NONE) {
      return null;
    }
    RecycledBlock block = all[index];
    firstSpare[sizeClass] = block.nextSpare;
    return block;
  }

  void push(RecycledBlock block) {
    block.nextSpare = firstSpare[block.sizeClass];
    firstSpare[block.sizeClass] = block.index;
  }

  /** Cuts a chunk into spare blocks, the lowest on top. */
  void addChunk(RecyclingHeap heap, MemorySegment chunk, int sizeClass) {
    long stride = SizeClasses.bytesOf(sizeClass);
    for (long offset = chunk.byteSize() - stride; offset >= 0; offset -= stride) {
      if (count == all.length) {
        all = Arrays.copyOf(all, Math.multiplyExact(count, 2));
      }
      keep(new RecycledBlock(heap, chunk, offset, sizeClass));
    }
  }

  /** Frees each chunk that has no live block, and forgets its blocks. */
  void freeUnusedChunks(Heap chunks) {
    int before = count;
    count = 0;
    Arrays.fill(firstSpare, NONE);
    int start = 0;
    while (start < before) {
      int end = endOfChunk(start, before);
      if (anyIsLive(start, end)) {
        for (int i = start; i < end; i++) {
          keep(all[i]);
        }
      } else {
        BaseHeap.returnTo(chunks, all[start].chunk);
      }
      start = end;
    }
    Arrays.fill(all, count, before, null);
  }

  /** Ends every loan and forgets every block. */
  void clear() {
    for (int i = 0; i < count; i++) {
      all[i].takeBack();
    }
    Arrays.fill(all, null);
    Arrays.fill(firstSpare, NONE);
    count = 0;
  }

  private void keep(RecycledBlock block) {
    block.index = count;
    all[count++] = block;
    if (!block.isLive()) {
      push(block);
    }
  }

  @SuppressWarnings({"ReferenceEquality", "MemorySegmentReferenceEquality"})
  private int endOfChunk(int start, int limit) {
    int end = start + 1;
    while (end < limit && all[end].chunk == all[start].chunk) {
      end++;
    }
    return end;
  }

  private boolean anyIsLive(int start, int end) {
    for (int i = start; i < end; i++) {
      if (all[i].isLive()) {
        return true;
      }
    }
    return false;
  }
}
