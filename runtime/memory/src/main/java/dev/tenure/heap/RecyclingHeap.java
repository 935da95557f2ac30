package dev.tenure.heap;

import dev.tenure.lifetime.ExhaustedException;
import dev.tenure.lifetime.Fallible;
import dev.tenure.lifetime.Frees;
import dev.tenure.lifetime.Lender;
import dev.tenure.lifetime.Lends;
import dev.tenure.lifetime.Metered;
import dev.tenure.lifetime.Reclaims;
import dev.tenure.lifetime.internal.ThreadGuard;
import dev.tenure.memory.Allocator;
import dev.tenure.memory.MemoryBlock;
import dev.tenure.memory.internal.Checked;
import dev.tenure.memory.internal.Recorder;
import dev.tenure.memory.internal.Sizes;
import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;

/**
 * The top of a stack of heaps, for blocks that come and go in every frame. It lends a {@link
 * MemoryBlock} in place of a new segment, and keeps a freed one for the next request of its size.
 * So it makes objects only while it grows.
 *
 * <pre>{@code
 * try (Heap system = Heaps.system();
 *     RecyclingHeap heap = Heaps.recycling(system)) {
 *   MemoryBlock path = heap.allocateOrThrow(4L * steps);
 *   path.setInt(0, firstStep);
 *   heap.free(path);
 * }
 * }</pre>
 *
 * <p>A size is rounded up to a multiple of 16, and above 1 KiB by at most an eighth. Memory comes
 * from the parent in chunks, and goes back at {@link #trim} and {@link #close}. Not thread-safe.
 */
@Lender(Lender.Kind.SCOPED)
public final class RecyclingHeap implements Metered, AutoCloseable {
  private static final long CHUNK_BYTES = 16 << 10;
  private static final int MAX_BLOCKS_PER_CHUNK = 64;

  private final HeapLayer chunks;
  private final SpareBlocks spare = new SpareBlocks();
  private final ThreadGuard guard = new ThreadGuard();

  private long liveBytes;
  private long peakBytes;
  private long allocations;
  private long frees;
  private long failures;
  private long freesAtLastTrim;

  RecyclingHeap(Heap parent) {
    chunks = new HeapLayer("Heaps.recycling", Recorder.UNBOUNDED, parent);
  }

  /**
   * Lends a block until it is freed or this heap is closed. Returns null if the parent has no room
   * even after a {@link #trim}, and for an alignment above 4096 or a size above 1 TiB.
   *
   * @throws IllegalArgumentException if the size is negative or the alignment is not a power of two
   * @throws IllegalStateException if this heap is closed
   */
  @Lends
  @Fallible
  public @Nullable MemoryBlock allocate(long bytes, long alignment) {
    Sizes.checkRequest(bytes, alignment);
    ThreadGuard.enter(guard, name());
    try {
      RecycledBlock block = take(bytes, alignment);
      if (block == null) {
        chunks.requireOpen();
        failures++;
        return null;
      }
      block.lend(bytes);
      allocations++;
      liveBytes += bytes;
      if (liveBytes > peakBytes) {
        peakBytes = liveBytes;
      }
      return block;
    } finally {
      ThreadGuard.exit(guard);
    }
  }

  /** Lends a block that is aligned to 16 bytes, or returns null if there is no room. */
  @Lends
  @Fallible
  public @Nullable MemoryBlock allocate(long bytes) {
    return allocate(bytes, Allocator.DEFAULT_ALIGNMENT);
  }

  /**
   * Like {@link #allocate(long, long)}, but never returns null.
   *
   * @throws ExhaustedException if there is no room
   */
  @Lends
  public MemoryBlock allocateOrThrow(long bytes, long alignment) {
    MemoryBlock block = allocate(bytes, alignment);
    if (block == null) {
      throw Sizes.noRoom(this, bytes, alignment);
    }
    return block;
  }

  /**
   * Like {@link #allocate(long)}, but never returns null.
   *
   * @throws ExhaustedException if there is no room
   */
  @Lends
  public MemoryBlock allocateOrThrow(long bytes) {
    return allocateOrThrow(bytes, Allocator.DEFAULT_ALIGNMENT);
  }

  /**
   * Takes a block back. It throws at every access until it is lent again.
   *
   * @throws IllegalStateException if the block is not lent now, or is another lender's
   */
  @SuppressWarnings("ReferenceEquality")
  public void free(@Frees MemoryBlock block) {
    ThreadGuard.enter(guard, name());
    try {
      if (!(block instanceof RecycledBlock own && own.heap == this && own.isLive())) {
        throw notLive(block);
      }
      if (Checked.ON) {
        chunks.requireOpen(); // Closing has ended this block's memory, but not the block.
      }
      frees++;
      liveBytes -= own.byteSize();
      own.takeBack();
      if (Checked.ON) {
        chunks.free(own.chunk);
      } else {
        spare.push(own);
      }
    } finally {
      ThreadGuard.exit(guard);
    }
  }

  /** Returns to the parent every chunk that has no live block, as after a level is unloaded. */
  public void trim() {
    ThreadGuard.enter(guard, name());
    try {
      freeUnusedChunks();
    } finally {
      ThreadGuard.exit(guard);
    }
  }

  /** The figures so far. They can still be read after {@link #close}. */
  public HeapStats stats() {
    return new HeapStats(liveBytes, peakBytes, allocations, frees, failures);
  }

  @Override
  public String name() {
    return chunks.name();
  }

  @Override
  public void setName(String name) {
    chunks.setName(name);
  }

  @Override
  public String unit() {
    return "bytes";
  }

  @Override
  public long inUse() {
    return liveBytes;
  }

  @Override
  public long limit() {
    return Recorder.UNBOUNDED;
  }

  @Override
  public long peak() {
    return peakBytes;
  }

  @Override
  public long refusals() {
    return failures;
  }

  /**
   * Returns all of this heap's memory to its parent, live blocks included, and leaves the parent
   * open. Its blocks throw from then on. Closing again does nothing.
   */
  @Override
  @Reclaims
  public void close() {
    ThreadGuard.enter(guard, name());
    try {
      spare.clear();
      chunks.close();
      liveBytes = 0;
      frees = allocations;
    } finally {
      ThreadGuard.exit(guard);
    }
  }

  @Override
  public String toString() {
    return "%s[%s bytes live in %s blocks]".formatted(name(), liveBytes, allocations - frees);
  }

  private @Nullable RecycledBlock take(long bytes, long alignment) {
    if (bytes > SizeClasses.MAX_BYTES || alignment > SizeClasses.MAX_ALIGNMENT) {
      return null;
    }
    int sizeClass = SizeClasses.of(bytes, alignment);
    if (Checked.ON) {
      // Nothing is used again, so a stale block throws for good, and its memory dies with it.
      MemorySegment chunk = takeChunk(sizeClass, 1);
      return chunk == null ? null : new RecycledBlock(this, chunk, 0, sizeClass);
    }
    RecycledBlock block = spare.pop(sizeClass);
    return block != null ? block : grow(sizeClass);
  }

  private @Nullable RecycledBlock grow(int sizeClass) {
    int blocks = Math.clamp(CHUNK_BYTES / SizeClasses.bytesOf(sizeClass), 1, MAX_BLOCKS_PER_CHUNK);
    MemorySegment chunk = takeChunk(sizeClass, blocks);
    if (chunk == null) {
      freeUnusedChunks();
      chunk = takeChunk(sizeClass, 1);
    }
    if (chunk == null) {
      return null;
    }
    spare.addChunk(this, chunk, sizeClass);
    return spare.pop(sizeClass);
  }

  private @Nullable MemorySegment takeChunk(int sizeClass, int blocks) {
    return chunks.allocate(
        blocks * SizeClasses.bytesOf(sizeClass), SizeClasses.alignmentOf(sizeClass));
  }

  /** Looks at every block, so it is skipped when no free can have emptied a chunk. */
  private void freeUnusedChunks() {
    if (frees != freesAtLastTrim) {
      freesAtLastTrim = frees;
      spare.freeUnusedChunks(chunks);
    }
  }

  private IllegalStateException notLive(MemoryBlock block) {
    chunks.requireOpen();
    return new IllegalStateException(
        "%s cannot free %s: it was freed already, or it comes from another lender"
            .formatted(name(), block));
  }
}
