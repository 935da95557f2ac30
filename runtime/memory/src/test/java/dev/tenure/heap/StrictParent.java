package dev.tenure.heap;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;

/**
 * A heap as a user might write one. It aligns no better than it must, wants its very segments back,
 * and can refuse or throw at its nth request.
 */
final class StrictParent implements Heap {
  private final Arena arena = Arena.ofAuto();
  private final Set<MemorySegment> live = Collections.newSetFromMap(new IdentityHashMap<>());
  private final int failAt;
  private final boolean throwing;
  private int requests;

  StrictParent(int failAt, boolean throwing) {
    this.failAt = failAt;
    this.throwing = throwing;
  }

  StrictParent() {
    this(-1, false);
  }

  int requests() {
    return requests;
  }

  int liveBlocks() {
    return live.size();
  }

  @Override
  public MemorySegment allocate(long bytes, long alignment) {
    if (requests++ == failAt) {
      if (throwing) {
        throw new UnsupportedOperationException("request " + failAt);
      }
      return null;
    }
    MemorySegment block =
        arena.allocate(bytes + alignment + 1, 2 * alignment).asSlice(alignment, bytes);
    live.add(block);
    return block;
  }

  @Override
  public void free(MemorySegment block) {
    assertThat(live.remove(block)).isTrue();
  }

  @Override
  public long sizeOf(MemorySegment block) {
    return block.byteSize();
  }

  @Override
  public HeapStats stats() {
    throw new AssertionError("a layer must keep its own figures");
  }

  @Override
  public void close() {
    throw new AssertionError("a layer must leave its parent open");
  }
}
