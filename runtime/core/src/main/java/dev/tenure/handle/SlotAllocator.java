package dev.tenure.handle;

import dev.tenure.handle.internal.Diagnostics;
import dev.tenure.handle.internal.HandleBits;
import dev.tenure.handle.internal.SavedSlots;
import dev.tenure.lifetime.ExhaustedException;
import dev.tenure.lifetime.Fallible;
import dev.tenure.lifetime.Metered;
import dev.tenure.lifetime.internal.ThreadGuard;
import java.util.Objects;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Issues handles to a growing number of slots, as the entities of a world need.
 *
 * <p>Slot 0 is never issued, so an index of 0 can mean "none". Slots are reused last in, first out,
 * and one whose generations run out is retired. Not thread-safe.
 */
public final class SlotAllocator implements Metered {
  /** The highest index that {@link #allocateAt} accepts. It bounds what a peer can make us hold. */
  public static final int MAX_CLAIMED_INDEX = 1 << 22;

  private static final int FIRST_ROOM = 64;

  private final ThreadGuard guard = new ThreadGuard();
  private String name = "SlotAllocator";
  private long refusals;
  private int peak;
  private SlotTable table = new SlotTable(FIRST_ROOM);

  /** Creates an allocator with no live slot. */
  public SlotAllocator() {
    table.skipSlot();
  }

  /**
   * A new handle.
   *
   * @throws ExhaustedException when 2<sup>28</sup> slots are taken
   */
  public VersionedHandle allocate() {
    if (table.extent() == HandleBits.MAX_SLOTS && !table.hasFreeSlot()) {
      refusals++;
      Diagnostics.PLATFORM.exhausted(name, HandleBits.MAX_SLOTS);
      throw new ExhaustedException(
          name + " is full: all " + HandleBits.MAX_SLOTS + " slots are taken");
    }
    ThreadGuard.enter(guard, name);
    long bits = table.allocate();
    peak = Math.max(peak, table.size());
    ThreadGuard.exit(guard);
    return new VersionedHandle(bits);
  }

  /** Whether {@link #allocate} will take a slot off the free list, and so not grow the extent. */
  public boolean recyclesNext() {
    return table.hasFreeSlot();
  }

  /**
   * A new handle to one slot, as when a scene is loaded. Slots that are skipped to reach it become
   * free, lowest first. Gives {@link VersionedHandle#NULL} for a slot that is live or retired, and
   * for an index that is not from 1 to {@link #MAX_CLAIMED_INDEX}.
   */
  @Fallible
  public VersionedHandle allocateAt(int index) {
    ThreadGuard.enter(guard, name);
    long bits =
        index > 0 && index <= MAX_CLAIMED_INDEX && table.canClaim(index) ? table.claim(index) : 0;
    peak = Math.max(peak, table.size());
    ThreadGuard.exit(guard);
    return bits == 0 ? VersionedHandle.NULL : new VersionedHandle(bits);
  }

  /**
   * A new handle to one slot.
   *
   * @throws ExhaustedException where {@link #allocateAt} gives the null handle
   */
  public VersionedHandle allocateAtOrThrow(int index) {
    VersionedHandle handle = allocateAt(index);
    if (handle.isNull()) {
      throw new ExhaustedException(
          name
              + " cannot issue slot "
              + index
              + ": it is taken, or not from 1 to "
              + MAX_CLAIMED_INDEX);
    }
    return handle;
  }

  /**
   * Makes a handle stale and its slot reusable.
   *
   * @throws StaleHandleException if the handle is not valid; nothing changes
   */
  public void free(VersionedHandle handle) {
    long bits = handle == null ? 0 : handle.bits();
    ThreadGuard.enter(guard, name);
    boolean freed = table.free(bits);
    ThreadGuard.exit(guard);
    if (!freed) {
      throw new StaleHandleException(
          name
              + " cannot free "
              + HandleBits.describe(bits)
              + ", which is not live; test it with has()");
    }
  }

  /** Whether the handle was issued and has not been freed. */
  public boolean has(@Nullable VersionedHandle handle) {
    return handle != null && table.isValid(handle.bits());
  }

  /** Whether a slot is live. Any index may be asked about. */
  public boolean isAliveAtIndex(int index) {
    return table.isLive(index);
  }

  /**
   * The handle of a slot, or {@link VersionedHandle#NULL} unless the index is from 1 to {@code
   * extent() - 1}. A dead slot gives its real generation, which is even and so never becomes valid.
   */
  public VersionedHandle handleAt(int index) {
    return index > 0 && index < table.extent()
        ? new VersionedHandle(table.bitsAt(index))
        : VersionedHandle.NULL;
  }

  /**
   * Visits the live indices in ascending order. The action may free and allocate: a slot is visited
   * if it is live when its turn comes, and was below the extent at the start.
   */
  public void forEach(IntConsumer action) {
    for (int index = 1, end = table.extent(); index < end; index++) {
      if (table.isLive(index)) {
        action.accept(index);
      }
    }
  }

  /** Makes every handle stale. The slots are issued again lowest first; the extent stays. */
  public void clear() {
    ThreadGuard.enter(guard, name);
    table.clear();
    ThreadGuard.exit(guard);
  }

  /** Exchanges all slots with another allocator, in constant time. */
  public void swap(SlotAllocator other) {
    SlotTable theirs = other.table;
    other.replace(table);
    replace(theirs);
  }

  /** The number of live slots. */
  public int size() {
    return table.size();
  }

  /** One past the highest slot ever issued, and at least 1: the length that your arrays need. */
  public int extent() {
    return table.extent();
  }

  /** The generations and the order of the free slots, for {@link #restoreSlots}. */
  public long[] saveSlots() {
    return table.save().encode(SavedSlots.Kind.SLOT_ALLOCATOR, HandleBits.MAX_SLOTS);
  }

  /**
   * Takes the valid handles and the future allocations of a saved allocator.
   *
   * @throws IllegalArgumentException if the array is damaged; nothing changes
   */
  public void restoreSlots(long[] saved) {
    replace(
        SlotTable.restore(
            SavedSlots.decode(saved, SavedSlots.Kind.SLOT_ALLOCATOR, HandleBits.MAX_SLOTS),
            FIRST_ROOM));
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
    return HandleBits.MAX_SLOTS;
  }

  @Override
  public long peak() {
    return peak;
  }

  @Override
  public long refusals() {
    return refusals;
  }

  private void replace(SlotTable replacement) {
    ThreadGuard.enter(guard, name);
    table = replacement;
    peak = Math.max(peak, table.size());
    ThreadGuard.exit(guard);
  }
}
