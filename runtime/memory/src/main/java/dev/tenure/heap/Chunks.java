package dev.tenure.heap;

import dev.tenure.memory.internal.Sizes;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Chunks from a parent, cut into equal blocks. A block is known by its slot: the chunk's number in
 * the high bits, the block's place in the low ones.
 */
final class Chunks {
  static final int NO_SLOT = -1;
  static final int MAX_SLOTS = 1 << 30;

  private static final long MIN_ALIGNMENT = 16;
  private static final long MAX_ALIGNMENT = 4096;

  private final Heap parent;
  private final int blocksPerChunk;
  private final int placeBits;
  private final long stride;
  private final long strideReciprocal;
  private final long chunkBytes;
  private final ChunkIndex index;

  private MemorySegment[] chunks = new MemorySegment[4];
  private long[] starts = new long[4];
  private int count;
  private int uncut;

  Chunks(Heap parent, long blockBytes, int blocksPerChunk) {
    this.parent = parent;
    this.blocksPerChunk = blocksPerChunk;
    placeBits = Integer.SIZE - Integer.numberOfLeadingZeros(blocksPerChunk - 1);
    stride = Math.max(MIN_ALIGNMENT, blockBytes + Sizes.padding(blockBytes, MIN_ALIGNMENT));
    strideReciprocal = Long.divideUnsigned(-1L, stride) + 1;
    if (stride > Long.MAX_VALUE / blocksPerChunk) {
      throw new IllegalArgumentException(
          "a chunk of " + blocksPerChunk + " blocks of " + blockBytes + " bytes is too large");
    }
    chunkBytes = stride * blocksPerChunk;
    index = new ChunkIndex(chunkBytes);
  }

  /** What every block is aligned to. */
  long alignment() {
    return Math.min(Long.lowestOneBit(stride), MAX_ALIGNMENT);
  }

  @Nullable MemorySegment root() {
    return BaseHeap.rootOf(parent);
  }

  /** Whether the next {@link #cut} would ask the parent for a chunk. */
  boolean isUsedUp() {
    return uncut == 0;
  }

  /** The slot of a block that has never been used, or {@link #NO_SLOT} if the parent refuses. */
  int cut() {
    if (uncut == 0 && !addChunk()) {
      return NO_SLOT;
    }
    return (count - 1) << placeBits | (blocksPerChunk - uncut--);
  }

  MemorySegment block(int slot, long bytes) {
    int place = slot & ((1 << placeBits) - 1);
    return chunks[slot >>> placeBits].asSlice(place * stride, bytes);
  }

  /** The slot of the block that starts at an address, or {@link #NO_SLOT}. */
  int slotAt(long address) {
    int chunk = index.candidate(address);
    long offset = address - starts[chunk];
    // Divides exactly when the offset is a multiple of the stride, which is all that counts.
    long place = Math.multiplyHigh(offset, strideReciprocal);
    return offset >= 0 && offset < chunkBytes && place * stride == offset
        ? chunk << placeBits | (int) place
        : NO_SLOT;
  }

  void releaseAll() {
    for (; count > 0; count--) {
      BaseHeap.returnTo(parent, chunks[count - 1]);
    }
    uncut = 0;
  }

  private boolean addChunk() {
    if ((count + 1L) << placeBits > MAX_SLOTS) {
      return false;
    }
    if (count == chunks.length) {
      starts = Arrays.copyOf(starts, count * 2);
      chunks = Arrays.copyOf(chunks, count * 2);
    }
    MemorySegment chunk = parent.allocate(chunkBytes, alignment());
    if (chunk == null) {
      return false;
    }
    chunks[count] = chunk;
    starts[count] = chunk.address();
    index.add(count++, chunk.address());
    uncut = blocksPerChunk;
    return true;
  }
}
