package dev.tenure.handle;

import dev.tenure.handle.internal.Diagnostics;
import dev.tenure.handle.internal.HandleBits;
import dev.tenure.handle.internal.SavedSlots;
import dev.tenure.lifetime.ExhaustedException;
import dev.tenure.lifetime.Fallible;
import dev.tenure.lifetime.Metered;
import dev.tenure.lifetime.internal.ThreadGuard;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Issues handles to a fixed number of slots, for data that you keep in arrays of your own.
 *
 * <p>Slots are first issued in the order 0, 1, 2 and so on, and reused last in, first out. A slot
 * whose generations run out is retired. Not thread-safe.
 */
public final class HandleAllocator implements Metered {
  private final int capacity;
  private final ThreadGuard guard = new ThreadGuard();
  private String name = "HandleAllocator";
  private long refusals;
  private int peak;
  private final RateLimit fullWarning = new RateLimit();
  private final RateLimit staleWarning = new RateLimit();
  private SlotTable table;

  /**
   * Creates an allocator with this many slots.
   *
   * @throws IllegalArgumentException if the capacity is negative or above 2<sup>28</sup>
   */
  public HandleAllocator(int capacity) {
    this.capacity = HandleBits.checkCapacity(capacity);
    table = new SlotTable(capacity);
  }

  /** A new handle, or {@link VersionedHandle#NULL} and a rate-limited warning when full. */
  @Fallible
  public VersionedHandle allocate() {
    long bits = issue();
    if (bits != 0) {
      return new VersionedHandle(bits);
    }
    if (fullWarning.allows()) {
      warn(fullMessage());
    }
    return VersionedHandle.NULL;
  }

  /**
   * A new handle.
   *
   * @throws ExhaustedException when full
   */
  public VersionedHandle allocateOrThrow() {
    long bits = issue();
    if (bits == 0) {
      throw new ExhaustedException(fullMessage());
    }
    return new VersionedHandle(bits);
  }

  /**
   * Makes a handle stale and its slot reusable. A handle that is not valid gives false and a
   * rate-limited warning, and changes nothing.
   */
  public boolean free(@Nullable VersionedHandle handle) {
    long bits = handle == null ? 0 : handle.bits();
    ThreadGuard.enter(guard, name);
    boolean freed = table.free(bits);
    ThreadGuard.exit(guard);
    if (freed) {
      return true;
    }
    if (staleWarning.allows()) {
      warn(name + " ignored a free of the invalid handle " + HandleBits.describe(bits));
    }
    return false;
  }

  /** Whether the handle was issued and has not been freed. */
  public boolean isValid(@Nullable VersionedHandle handle) {
    return handle != null && table.isValid(handle.bits());
  }

  /** The number of valid handles. */
  public int activeCount() {
    return table.size();
  }

  /** The number of slots. */
  public int capacity() {
    return capacity;
  }

  /** The generations and the order of the free slots, for {@link #restoreSlots}. */
  public long[] saveSlots() {
    return table.save().encode(SavedSlots.Kind.HANDLE_ALLOCATOR, capacity);
  }

  /**
   * Takes the valid handles and the future allocations of a saved allocator.
   *
   * @throws IllegalArgumentException if the array is damaged or of another capacity; nothing
   *     changes
   */
  public void restoreSlots(long[] saved) {
    SlotTable restored =
        SlotTable.restore(
            SavedSlots.decode(saved, SavedSlots.Kind.HANDLE_ALLOCATOR, capacity), capacity);
    ThreadGuard.enter(guard, name);
    table = restored;
    peak = Math.max(peak, table.size());
    ThreadGuard.exit(guard);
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
    return "slots";
  }

  @Override
  public long inUse() {
    return table.size();
  }

  @Override
  public long limit() {
    return capacity;
  }

  @Override
  public long peak() {
    return peak;
  }

  @Override
  public long refusals() {
    return refusals;
  }

  /** The bits of a new handle, or 0. */
  private long issue() {
    ThreadGuard.enter(guard, name);
    long bits = table.hasFreeSlot() || table.extent() < capacity ? table.allocate() : 0;
    peak = Math.max(peak, table.size());
    ThreadGuard.exit(guard);
    if (bits == 0) {
      refusals++;
      Diagnostics.PLATFORM.exhausted(name, capacity);
    }
    return bits;
  }

  private String fullMessage() {
    return name + " is full: " + table.size() + " of " + capacity + " slots are in use";
  }

  private static void warn(String message) {
    Diagnostics.PLATFORM.warn(HandleAllocator.class.getName(), message);
  }
}
