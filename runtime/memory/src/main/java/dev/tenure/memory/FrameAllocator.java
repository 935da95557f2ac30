package dev.tenure.memory;

import dev.tenure.lifetime.Fallible;
import dev.tenure.lifetime.Lender;
import dev.tenure.lifetime.Lends;
import dev.tenure.lifetime.Metered;
import dev.tenure.lifetime.Reclaims;
import dev.tenure.lifetime.Scope;
import dev.tenure.lifetime.internal.ThreadGuard;
import dev.tenure.memory.internal.Checked;
import dev.tenure.memory.internal.OwnedMemory;
import dev.tenure.memory.internal.Recorder;
import dev.tenure.memory.internal.Sizes;
import java.lang.foreign.MemorySegment;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Scratch memory for one frame: allocation moves a cursor, and {@link #reset} takes it all back.
 *
 * <p>The capacity is fixed. One thread at a time may call the allocator; any thread may fill the
 * segments.
 */
@Lender(Lender.Kind.RECURRING)
public final class FrameAllocator implements Allocator, Metered, AutoCloseable {
  private static final long DEFAULT_CAPACITY = 1 << 20;
  private static final long CLOSED = -1;

  private final OwnedMemory owned;
  private final MemorySegment memory;
  private final ScopeStack scopes = new ScopeStack();
  private final ThreadGuard guard = new ThreadGuard();

  /** The capacity, or {@link #CLOSED}, so that one comparison finds both reasons to refuse. */
  private long limit;

  private long used;

  // Both peaks catch up only when the cursor goes back, which keeps them out of allocate().
  private long framePeak;
  private long earlierPeak;

  private long refusals;
  private String name = "FrameAllocator";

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
    this(OwnedMemory.allocate(capacity));
  }

  private FrameAllocator(OwnedMemory owned) {
    this.owned = owned;
    memory = owned.segment();
    limit = memory.byteSize();
  }

  /**
   * Creates an allocator whose zeroed memory starts at {@code address}, so that pointers into it
   * are the same in every run. It never replaces an existing mapping. Needs {@code
   * --enable-native-access}.
   *
   * @throws IllegalArgumentException if the capacity is negative, or the address is 0 or not a
   *     multiple of the page size
   * @throws IllegalStateException if {@code mmap} refuses; the message names {@code errno}
   * @throws UnsupportedOperationException on any system but Linux
   */
  public static FrameAllocator mappedAt(long address, long capacity) {
    return new FrameAllocator(
        FixedMapping.map(System.getProperty("os.name", "unknown"), address, capacity));
  }

  @Override
  @Lends
  @Fallible
  public @Nullable MemorySegment allocate(long bytes, long alignment) {
    Sizes.checkRequest(bytes, alignment);
    ThreadGuard.enter(guard, name);
    try {
      long start = OwnedMemory.align(memory, used, alignment);
      return take(start, bytes) ? scopes.lend(memory.asSlice(start, bytes)) : null;
    } finally {
      ThreadGuard.exit(guard);
    }
  }

  @Override
  @Lends
  @Fallible
  public @Nullable MemoryBlock allocate(
      @Reclaims @Lends MemoryCursor cursor, long bytes, long alignment) {
    Objects.requireNonNull(cursor, "cursor");
    if (Checked.ON) {
      return cursor.overAll(allocate(bytes, alignment));
    }
    Sizes.checkRequest(bytes, alignment);
    long start = OwnedMemory.align(memory, used, alignment);
    return take(start, bytes) ? cursor.moveTo(memory, start, bytes) : null;
  }

  // These three repeat the interface's defaults so that the JIT compiles them for this class alone.
  // Shared with another allocator they grow too large to inline, and each call makes a segment.

  @Override
  @Lends
  @Fallible
  public @Nullable MemorySegment allocate(long bytes) {
    return allocate(bytes, DEFAULT_ALIGNMENT);
  }

  @Override
  @Lends
  public MemorySegment allocateOrThrow(long bytes) {
    return allocateOrThrow(bytes, DEFAULT_ALIGNMENT);
  }

  @Override
  @Lends
  public MemorySegment allocateOrThrow(long bytes, long alignment) {
    Sizes.checkRequest(bytes, alignment);
    ThreadGuard.enter(guard, name);
    try {
      return scopes.lend(memory.asSlice(takeOrThrow(bytes, alignment), bytes));
    } finally {
      ThreadGuard.exit(guard);
    }
  }

  @Override
  @Lends
  public MemoryBlock allocateOrThrow(
      @Reclaims @Lends MemoryCursor cursor, long bytes, long alignment) {
    Objects.requireNonNull(cursor, "cursor");
    if (Checked.ON) {
      return Allocator.super.allocateOrThrow(cursor, bytes, alignment);
    }
    Sizes.checkRequest(bytes, alignment);
    return cursor.moveTo(memory, takeOrThrow(bytes, alignment), bytes);
  }

  /**
   * Opens a scope. Closing it takes back everything allocated since, inner scopes included. A scope
   * that has already ended, with an outer scope or a {@link #reset}, closes with no effect.
   */
  public Scope push() {
    ThreadGuard.enter(guard, name);
    try {
      requireOpen();
      int outerScopes = scopes.depth();
      return new Mark(this, outerScopes, scopes.push(used));
    } finally {
      ThreadGuard.exit(guard);
    }
  }

  /** Opens a scope, as {@link #push} does, but makes no object. End it with {@link #popScope}. */
  public void pushScope() {
    ThreadGuard.enter(guard, name);
    try {
      requireOpen();
      scopes.push(used);
    } finally {
      ThreadGuard.exit(guard);
    }
  }

  /**
   * Ends the innermost open scope, and takes back everything allocated in it.
   *
   * @throws IllegalStateException if no scope is open, as after a {@link #reset}
   */
  public void popScope() {
    ThreadGuard.enter(guard, name);
    try {
      if (scopes.depth() == 0) {
        throw new IllegalStateException(this + " has no open scope to pop");
      }
      popTo(scopes.depth() - 1);
    } finally {
      ThreadGuard.exit(guard);
    }
  }

  /** Takes back every segment and ends every scope, in constant time. Nothing is zeroed. */
  @Reclaims
  public void reset() {
    ThreadGuard.enter(guard, name);
    try {
      requireOpen();
      scopes.clear();
      endFrame();
    } finally {
      ThreadGuard.exit(guard);
    }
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
    return Math.max(earlierPeak, Math.max(framePeak, used));
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public void setName(String name) {
    this.name = Objects.requireNonNull(name, "name");
  }

  @Override
  public String unit() {
    return "bytes";
  }

  @Override
  public long inUse() {
    return used;
  }

  @Override
  public long limit() {
    return capacity();
  }

  @Override
  public long peak() {
    return peakUsed();
  }

  @Override
  public long refusals() {
    return refusals;
  }

  /** Releases the memory. Its segments throw from then on. Closing again does nothing. */
  @Override
  @Reclaims
  public void close() {
    ThreadGuard.enter(guard, name);
    try {
      if (limit != CLOSED) {
        scopes.clear();
        owned.close();
        if (used > 0 || framePeak > 0) {
          endFrame();
        }
        limit = CLOSED;
      }
    } finally {
      ThreadGuard.exit(guard);
    }
  }

  @Override
  public String toString() {
    return name + "[" + used + " of " + capacity() + " bytes used]";
  }

  private void endFrame() {
    Recorder.framePeak(this, name, Math.max(framePeak, used), capacity());
    earlierPeak = peakUsed();
    framePeak = 0;
    used = 0;
  }

  private void endScope(int outerScopes, long serial) {
    ThreadGuard.enter(guard, name);
    try {
      if (scopes.isOpen(outerScopes, serial)) {
        popTo(outerScopes);
      }
    } finally {
      ThreadGuard.exit(guard);
    }
  }

  private void popTo(int outerScopes) {
    long usedBefore = scopes.popTo(outerScopes);
    framePeak = Math.max(framePeak, used);
    used = usedBefore;
  }

  private boolean take(long start, long bytes) {
    if (start > limit - bytes) {
      refuse(bytes);
      return false;
    }
    used = start + bytes;
    return true;
  }

  /** Apart from {@link #take}, whose profile may hold refusals, the JIT keeps only the test. */
  private long takeOrThrow(long bytes, long alignment) {
    long start = OwnedMemory.align(memory, used, alignment);
    if (start > limit - bytes) {
      refuse(bytes);
      throw Sizes.noRoom(this, bytes, alignment);
    }
    used = start + bytes;
    return start;
  }

  private void refuse(long bytes) {
    requireOpen();
    refusals++;
    Recorder.exhausted(this, name, bytes, used, limit);
  }

  private void requireOpen() {
    if (limit == CLOSED) {
      throw new IllegalStateException(this + " is closed");
    }
  }

  private record Mark(FrameAllocator frame, int outerScopes, long serial) implements Scope {
    @Override
    public void close() {
      frame.endScope(outerScopes, serial);
    }
  }
}
