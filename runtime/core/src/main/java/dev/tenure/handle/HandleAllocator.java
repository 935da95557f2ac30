package dev.tenure.handle;

import dev.tenure.handle.internal.HandleBits;
import dev.tenure.lifetime.ExhaustedException;
import dev.tenure.lifetime.Fallible;
import java.lang.System.Logger.Level;
import org.jspecify.annotations.Nullable;

/**
 * Issues handles to a fixed number of slots, for data that you keep in arrays of your own.
 *
 * <p>Slots are first issued in the order 0, 1, 2 and so on, and reused last in, first out. A slot
 * whose generations run out is retired. Not thread-safe.
 */
public final class HandleAllocator {
  private final int capacity;
  private final RateLimit fullWarning = new RateLimit();
  private final RateLimit staleWarning = new RateLimit();
  private final SlotTable table;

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
    if (hasRoom()) {
      return new VersionedHandle(table.allocate());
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
    if (!hasRoom()) {
      throw new ExhaustedException(fullMessage());
    }
    return new VersionedHandle(table.allocate());
  }

  /**
   * Makes a handle stale and its slot reusable. A handle that is not valid gives false and a
   * rate-limited warning, and changes nothing.
   */
  public boolean free(@Nullable VersionedHandle handle) {
    long bits = handle == null ? 0 : handle.bits();
    if (table.free(bits)) {
      return true;
    }
    if (staleWarning.allows()) {
      warn("HandleAllocator ignored a free of the invalid handle " + HandleBits.describe(bits));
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

  private boolean hasRoom() {
    return table.hasFreeSlot() || table.extent() < capacity;
  }

  private String fullMessage() {
    return "HandleAllocator is full: " + table.size() + " of " + capacity + " slots are in use";
  }

  // The logger is looked up late, so that a game with no warning never starts the logging system.
  private static void warn(String message) {
    System.getLogger(HandleAllocator.class.getName()).log(Level.WARNING, message);
  }
}
