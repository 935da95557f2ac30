package dev.tenure.heap;

import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.tenure.memory.internal.Libc;
import dev.tenure.memory.internal.Sizes;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import org.jspecify.annotations.Nullable;

/**
 * Blocks from {@code malloc}. A larger alignment than its own is found inside a padded block, since
 * C has no aligned allocation that Windows shares.
 */
final class SystemBlocks implements Blocks {
  /** What malloc gives on 64-bit systems to a request of at least that size. */
  private static final long MALLOC_ALIGNMENT = 16;

  private static final MethodHandle MALLOC =
      Libc.function("malloc", FunctionDescriptor.of(JAVA_LONG, JAVA_LONG));
  private static final MethodHandle FREE =
      Libc.function("free", FunctionDescriptor.ofVoid(JAVA_LONG));

  /** What malloc returned for each block. */
  private final BlockTable<MemorySegment> live = new BlockTable<>();

  @Override
  @SuppressWarnings("restricted")
  public @Nullable MemorySegment take(long bytes, long alignment) {
    long padded = Math.max(bytes, MALLOC_ALIGNMENT) + Math.max(alignment - MALLOC_ALIGNMENT, 0);
    long start = padded < 0 ? 0 : malloc(padded);
    if (start == 0) {
      return null;
    }
    MemorySegment whole = MemorySegment.ofAddress(start).reinterpret(padded);
    MemorySegment block = whole.asSlice(Sizes.padding(start, alignment), bytes);
    live.put(block.address(), bytes, whole);
    return block;
  }

  @Override
  public long give(MemorySegment block) {
    return live.remove(live.find(block.address(), block.byteSize()), SystemBlocks::free);
  }

  @Override
  public long sizeOf(MemorySegment block) {
    return live.sizeAt(live.find(block.address(), block.byteSize()));
  }

  @Override
  public void releaseAll() {
    live.removeAll(SystemBlocks::free);
  }

  @Override
  @SuppressWarnings("restricted")
  public MemorySegment root() {
    return MemorySegment.NULL.reinterpret(Long.MAX_VALUE);
  }

  private static long malloc(long bytes) {
    try {
      return (long) MALLOC.invokeExact(bytes);
    } catch (Throwable e) {
      throw Libc.unchecked(e);
    }
  }

  private static void free(MemorySegment whole) {
    try {
      FREE.invokeExact(whole.address());
    } catch (Throwable e) {
      throw Libc.unchecked(e);
    }
  }
}
