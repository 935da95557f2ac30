package dev.tenure.heap;

import dev.tenure.memory.internal.Sizes;
import java.lang.foreign.MemorySegment;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Blocks of any size, cut from one region. A freed block merges with its free neighbours. */
final class RegionBlocks implements Blocks {
  /** Blocks end at a multiple of this, so that the usual alignment leaves no slivers between. */
  private static final long GRAIN = 16;

  private final MemorySegment region;
  private final FreeLists freeLists = new FreeLists();
  private final BlockTable<Span> live = new BlockTable<>();
  private final Consumer<Span> release = this::release;

  /** Spans that were merged away, linked by {@code next} and kept for the next split. */
  private @Nullable Span spare;

  RegionBlocks(MemorySegment region) {
    this.region = region;
    Span whole = new Span();
    whole.start = region.address();
    whole.size = region.byteSize();
    freeLists.add(whole);
  }

  @Override
  public @Nullable MemorySegment take(long bytes, long alignment) {
    // An empty block needs an address of its own too.
    long needed = Math.max(bytes, 1);
    Span span = freeLists.find(needed, alignment);
    if (span == null) {
      return null;
    }
    freeLists.remove(span);
    long padding = Sizes.padding(span.start, alignment);
    if (padding > 0) {
      Span skipped = span;
      span = split(skipped, padding);
      freeLists.add(skipped);
    }
    long rounding = Sizes.padding(span.start + needed, GRAIN);
    if (span.size - needed > rounding) {
      freeLists.add(split(span, needed + rounding));
    }
    live.put(span.start, bytes, span);
    return region.asSlice(span.start - region.address(), bytes);
  }

  @Override
  public long give(MemorySegment block) {
    return live.remove(live.find(block.address(), block.byteSize()), release);
  }

  @Override
  public long sizeOf(MemorySegment block) {
    return live.sizeAt(live.find(block.address(), block.byteSize()));
  }

  @Override
  public void releaseAll() {
    live.removeAll(release);
    spare = null;
  }

  @Override
  public MemorySegment root() {
    return region;
  }

  private void release(Span span) {
    Span above = span.above;
    if (above != null && above.free) {
      freeLists.remove(above);
      merge(span, above);
    }
    Span below = span.below;
    if (below != null && below.free) {
      freeLists.remove(below);
      merge(below, span);
      freeLists.add(below);
    } else {
      freeLists.add(span);
    }
  }

  /** Cuts a span down to a size, and returns the rest. */
  private Span split(Span lower, long size) {
    Span upper = spare == null ? new Span() : spare;
    spare = upper.next;
    upper.start = lower.start + size;
    upper.size = lower.size - size;
    lower.size = size;
    link(upper, lower.above);
    link(lower, upper);
    return upper;
  }

  private void merge(Span lower, Span upper) {
    lower.size += upper.size;
    link(lower, upper.above);
    upper.next = spare;
    spare = upper;
  }

  private static void link(Span lower, @Nullable Span upper) {
    lower.above = upper;
    if (upper != null) {
      upper.below = lower;
    }
  }
}
