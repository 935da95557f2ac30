package dev.tenure.heap;

import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;

/** Blocks of one source while it has any, and else of another. */
record FallbackBlocks(Blocks first, Blocks second) implements Blocks {
  @Override
  public @Nullable MemorySegment take(long bytes, long alignment) {
    MemorySegment block = first.take(bytes, alignment);
    return block != null ? block : second.take(bytes, alignment);
  }

  @Override
  public long give(MemorySegment block) {
    long size = first.give(block);
    return size != NOT_LIVE ? size : second.give(block);
  }

  @Override
  public long sizeOf(MemorySegment block) {
    long size = first.sizeOf(block);
    return size != NOT_LIVE ? size : second.sizeOf(block);
  }

  @Override
  public void releaseAll() {
    try {
      first.releaseAll();
    } finally {
      second.releaseAll();
    }
  }
}
