package dev.tenure.memory;

import dev.tenure.lifetime.Fallible;
import dev.tenure.lifetime.Lender;
import dev.tenure.lifetime.Lends;
import dev.tenure.lifetime.Reclaims;
import dev.tenure.lifetime.Scope;
import dev.tenure.memory.internal.OwnedMemory;
import dev.tenure.memory.internal.Sizes;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Scratch memory for one frame: allocation moves a cursor, and {@link #reset} takes it all back.
 *
 * <p>The capacity is fixed. One thread at a time may call the allocator; any thread may fill the
 * segments.
 */
@Lender(Lender.Kind.RECURRING)
public final class FrameAllocator implements Allocator, AutoCloseable {
  private static final long DEFAULT_CAPACITY = 1 << 20;
  private static final long CLOSED = -1;

  private final OwnedMemory owned;
  private final MemorySegment memory;
  private final long base;

  /** The capacity, or {@link #CLOSED}, so that one comparison finds both reasons to refuse. */
  private long limit;

  private long used;
  private long peak;

  /** The serial numbers of the open scopes, outermost first. */
  private long[] openScopes = new long[16];

  private int depth;
  private long scopesPushed;

  /** Creates an allocator of 1 MiB. */
  public FrameAllocator() {
    this(DEFAULT_CAPACITY);
  }

  /**
   * Creates an allocator of {@code capacity} zeroed bytes that start at a multiple of 4096.
   *
   * @throws IllegalArgumentException if the capacity is negative
   * @throws OutOfMemoryError if the system does not have that much
   */
  public FrameAllocator(long capacity) {
    owned = OwnedMemory.allocate(capacity);
    memory = owned.segment();
    base = memory.address();
    limit = capacity;
  }

  @Override
  @Lends
  @Fallible
  public @Nullable MemorySegment allocate(long bytes, long alignment) {
    Sizes.checkRequest(bytes, alignment);
    long start = used + Sizes.padding(base + used, alignment);
    if (bytes > limit - start) {
      requireOpen();
      return null;
    }
    used = start + bytes;
    return memory.asSlice(start, bytes);
  }

  /**
   * Opens a scope. Closing it takes back everything allocated since, inner scopes included. A scope
   * that has already ended, with an outer scope or a {@link #reset}, closes with no effect.
   */
  public Scope push() {
    requireOpen();
    if (depth == openScopes.length) {
      openScopes = Arrays.copyOf(openScopes, depth * 2);
    }
    openScopes[depth] = ++scopesPushed;
    return new Mark(this, depth++, scopesPushed, used);
  }

  /** Takes back every segment and ends every scope, in constant time. Nothing is zeroed. */
  @Reclaims
  public void reset() {
    requireOpen();
    rewind(0, 0);
  }

  /** The bytes in use, padding included. */
  public long used() {
    return used;
  }

  /** The size that this allocator was created with. */
  public long capacity() {
    return memory.byteSize();
  }

  /** The bytes that are not in use. */
  public long remaining() {
    return capacity() - used;
  }

  /** The most that {@link #used} has ever been. */
  public long peakUsed() {
    return Math.max(peak, used);
  }

  /** Releases the memory. Its segments throw from then on. Closing again does nothing. */
  @Override
  @Reclaims
  public void close() {
    if (limit != CLOSED) {
      owned.close();
      rewind(0, 0);
      limit = CLOSED;
    }
  }

  @Override
  public String toString() {
    return "FrameAllocator[" + used + " of " + capacity() + " bytes used]";
  }

  private void rewind(int toDepth, long toUsed) {
    peak = peakUsed();
    depth = toDepth;
    used = toUsed;
  }

  private void requireOpen() {
    if (limit == CLOSED) {
      throw new IllegalStateException(this + " is closed");
    }
  }

  private record Mark(FrameAllocator frame, int depth, long serial, long used) implements Scope {
    @Override
    public void close() {
      if (depth < frame.depth && frame.openScopes[depth] == serial) {
        frame.rewind(depth, used);
      }
    }
  }
}
