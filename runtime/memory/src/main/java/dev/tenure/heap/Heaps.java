package dev.tenure.heap;

import dev.tenure.lifetime.Lends;
import dev.tenure.memory.internal.Recorder;
import dev.tenure.memory.internal.Sizes;
import java.lang.foreign.MemorySegment;

/**
 * The two heaps that own memory, and the layers that stack on any heap.
 *
 * <p>Each keeps its books on the Java heap and never touches the memory. Each throws {@link
 * IllegalStateException} when asked to free an address that is not one of its live blocks, with one
 * exception: see {@link #bySize}.
 */
public final class Heaps {
  private Heaps() {}

  /**
   * A new heap on {@code malloc} and {@code free}, for any size and alignment. Needs {@code
   * --enable-native-access}.
   */
  public static Heap system() {
    String name = "Heaps.system";
    return new PlainHeap(name, Recorder.UNBOUNDED, CheckedBlocks.wrap(name, new SystemBlocks()));
  }

  /**
   * A heap inside a region, for any size and alignment. Allocating and freeing take constant time,
   * and free neighbours merge. The region is never read or written, so it may be GPU memory, and it
   * stays its owner's to release.
   *
   * @throws IllegalArgumentException if the region is a Java array
   */
  public static Heap over(@Lends MemorySegment region) {
    if (!region.isNative()) {
      throw new IllegalArgumentException(
          "region must be off-heap, since a Java array has no fixed address, but is " + region);
    }
    String name = "Heaps.over";
    return new PlainHeap(
        name, region.byteSize(), CheckedBlocks.wrap(name, new RegionBlocks(region)));
  }

  /**
   * A free list of equal blocks, cut from chunks that it takes from the parent as needed and keeps
   * until it is closed.
   *
   * <p>It refuses more than {@code blockBytes}. Blocks are spaced at a multiple of 16, and aligned
   * to the largest power of two that divides that spacing, up to 4096; it refuses more.
   *
   * @throws IllegalArgumentException if the size is negative or 1 TiB or more, or the count is not
   *     positive
   */
  public static Heap fixedBlocks(Heap parent, long blockBytes, int blocksPerChunk) {
    Sizes.requireNotNegative("blockBytes", blockBytes);
    Sizes.requirePositive("blocksPerChunk", blocksPerChunk);
    if (blockBytes > FixedBlocks.MAX_BLOCK_BYTES) {
      throw new IllegalArgumentException("blockBytes must be below 1 TiB, but is " + blockBytes);
    }
    return new FixedBlockHeap(parent, blockBytes, blocksPerChunk);
  }

  /**
   * Sends requests of up to {@code threshold} bytes to {@code small}, and the rest to {@code
   * large}.
   *
   * <p>Nest these for more size classes, at no cost: the outer one goes straight to the heaps
   * beneath an inner one, which therefore neither counts nor owns those blocks.
   *
   * <p>Directly above {@link #fixedBlocks}, speed comes first: {@code free} needs the block at the
   * size it was lent, and only checked mode is sure to catch a double or foreign free.
   */
  public static Heap bySize(long threshold, Heap small, Heap large) {
    Sizes.requireNotNegative("threshold", threshold);
    return new BySizeHeap(threshold, small, large);
  }

  /** Asks {@code first}, and {@code second} when that refuses. */
  public static Heap fallback(Heap first, Heap second) {
    return new PlainHeap(
        "Heaps.fallback",
        Recorder.UNBOUNDED,
        new FallbackBlocks(new BorrowedBlocks(first), new BorrowedBlocks(second)));
  }

  /**
   * Makes {@code free} and {@code sizeOf} work from an address alone, as C callbacks need, over any
   * parent. The size is kept beside the block and not in front of it, so it costs the parent no
   * bytes and cannot disturb the alignment.
   */
  public static Heap sized(Heap parent) {
    return new HeapLayer("Heaps.sized", Recorder.UNBOUNDED, parent);
  }

  /** Refuses a request that would take the live blocks, as requested, past {@code bytes}. */
  public static Heap budget(Heap parent, long bytes) {
    Sizes.requireNotNegative("bytes", bytes);
    return new HeapLayer("Heaps.budget", bytes, parent);
  }

  /** Lends blocks of any size that are used again, so that it makes no garbage. */
  public static RecyclingHeap recycling(Heap parent) {
    return new RecyclingHeap(parent);
  }

  /** Makes a heap thread-safe, provided that all use of the heaps beneath goes through it. */
  public static Heap locked(Heap parent) {
    return new LockedHeap(parent);
  }

  /**
   * Remembers where each block was allocated. If any are live at {@code close}, it frees them and
   * then throws an {@link IllegalStateException} that lists those places.
   */
  public static Heap leakChecked(Heap parent) {
    return new LeakCheckedHeap(parent);
  }
}
