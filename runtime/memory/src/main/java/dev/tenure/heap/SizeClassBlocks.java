package dev.tenure.heap;

import dev.tenure.heap.BySizeHeap.SizeClass;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Blocks of one source for each size class.
 *
 * <p>Small sizes find their class in a table. With mixed sizes, a chain of comparisons would be
 * mispredicted, which costs more than the allocation.
 */
final class SizeClassBlocks implements Blocks {
  private static final int MAX_TABLE_STEPS = 1024;

  private final long[] limits;
  private final Blocks[] sources;

  /** Entry n serves the sizes that round up to n steps. */
  private final Blocks[] table;

  private final int stepShift;
  private final long tableLimit;

  /** The classes ascend, and the last has no limit. */
  SizeClassBlocks(List<SizeClass> classes) {
    // Class 0 is added for empty blocks, which look like addresses that have lost their size.
    limits = new long[classes.size() + 1];
    sources = new Blocks[limits.length];
    classes.forEach(sizeClass -> BaseHeap.requireOpenParent(sizeClass.heap()));
    sources[0] = new BorrowedBlocks(classes.getFirst().heap());
    for (int i = 1; i < limits.length; i++) {
      limits[i] = classes.get(i - 1).limit();
      Heap heap = classes.get(i - 1).heap();
      sources[i] =
          heap instanceof FixedBlockHeap fixed ? fixed.forSizeClass() : new BorrowedBlocks(heap);
    }

    // The step divides every threshold, so no entry straddles two classes.
    long thresholdBits = 1 << 20;
    long highest = 0;
    for (int i = 0; i < limits.length - 1; i++) {
      thresholdBits |= limits[i];
      highest = limits[i];
    }
    stepShift = Long.numberOfTrailingZeros(thresholdBits);
    int steps = (int) Math.min(highest >> stepShift, MAX_TABLE_STEPS);
    tableLimit = (long) steps << stepShift;
    table = new Blocks[steps + 1];
    Arrays.setAll(table, step -> search((long) step << stepShift));
  }

  @Override
  public @Nullable MemorySegment take(long bytes, long alignment) {
    return sourceFor(bytes).take(bytes, alignment);
  }

  @Override
  public long give(MemorySegment block) {
    long size = sourceFor(block.byteSize()).give(block);
    return size == NOT_LIVE && block.byteSize() == 0 ? giveByAddress(block) : size;
  }

  @Override
  public long sizeOf(MemorySegment block) {
    long size = sourceFor(block.byteSize()).sizeOf(block);
    for (int i = 0; size == NOT_LIVE && block.byteSize() == 0 && i < sources.length; i++) {
      size = sources[i].sizeOf(block);
    }
    return size;
  }

  @Override
  public void releaseAll() {
    for (Blocks source : sources) {
      source.releaseAll();
    }
  }

  /** For a segment that has lost its size, as one from native code has. */
  private long giveByAddress(MemorySegment block) {
    long size = NOT_LIVE;
    for (int i = 0; size == NOT_LIVE && i < sources.length; i++) {
      size = sources[i].give(block);
    }
    return size;
  }

  private Blocks sourceFor(long bytes) {
    return bytes <= tableLimit ? table[(int) -(-bytes >> stepShift)] : search(bytes);
  }

  private Blocks search(long bytes) {
    int i = 0;
    while (bytes > limits[i]) {
      i++;
    }
    return sources[i];
  }
}
