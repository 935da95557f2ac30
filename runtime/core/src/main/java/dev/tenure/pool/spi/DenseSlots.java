package dev.tenure.pool.spi;

import dev.tenure.handle.Handle;
import dev.tenure.handle.StaleHandleException;
import dev.tenure.handle.internal.Diagnostics;
import dev.tenure.handle.internal.HandleBits;
import dev.tenure.handle.internal.SavedSlots;
import dev.tenure.lifetime.ExhaustedException;
import dev.tenure.lifetime.internal.ThreadGuard;
import java.util.ConcurrentModificationException;
import java.util.Objects;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Maps the handles of one pool to positions in its columns, and keeps those positions dense.
 *
 * <p>A new object takes position {@code size()}. A free moves the last object into the gap; the
 * pool does the same to its columns. Handles are passed as their bits.
 */
public final class DenseSlots {
  /** In place of the {@link #moves} that a loop has seen, once its cursor has begun another. */
  public static final long ABANDONED = -2;

  private final ThreadGuard guard = new ThreadGuard();
  private final SlotHistory history = new SlotHistory();
  private SlotMap map;
  private String name;
  private int peak;
  private long refusals;
  private long moves;
  private long lastFreed;
  private int lastVacated;

  /** Creates the slots of the pool with this name, which messages use. */
  public DenseSlots(String name, int capacity) {
    this.name = name;
    map = new SlotMap(capacity);
  }

  /** The name of the pool. */
  public String name() {
    return name;
  }

  /** Renames the pool. */
  public void setName(String name) {
    this.name = Objects.requireNonNull(name, "name");
  }

  /** The most objects that were live at once. */
  public int peak() {
    return Math.max(peak, map.size);
  }

  /** How often {@link #hasRoom} was false. */
  public long refusals() {
    return refusals;
  }

  /** Whether loops start at position 0, as they do once the pool has been sorted. */
  public boolean loopsForward() {
    return map.loopsForward;
  }

  /** The number of live objects. */
  public int size() {
    return map.size;
  }

  /** The number of slots. */
  public int capacity() {
    return map.capacity();
  }

  /** A count that changes whenever an object dies or moves. One free adds exactly one. */
  public long moves() {
    return moves;
  }

  /** The handle whose free was the last move, or 0 if that move was something else. */
  public long lastFreed() {
    return lastFreed;
  }

  /** The position that the last free emptied, by moving its object into the gap. */
  public int lastVacated() {
    return lastVacated;
  }

  /** The handle at a position, which the caller knows to be below {@link #size}. */
  public long bitsAt(int position) {
    return map.handles[position];
  }

  /** The handle that is live in a slot, or 0, as for slot -1. */
  public long liveBitsOf(int index) {
    return map.liveBitsOf(index);
  }

  /** The position of a handle, or a negative number if it is not valid. */
  public int find(long bits) {
    return map.find(bits);
  }

  /** The position of a handle. Throws {@link StaleHandleException} if it is not valid. */
  public int positionOf(long bits) {
    // Apart from find(), whose profile is full of stale handles, the JIT keeps only this test.
    int index = HandleBits.index(bits);
    long[] words = map.words;
    if (index >= 0 && index < words.length) {
      long difference = words[index] ^ bits;
      if (Long.compareUnsigned(difference, words.length) < 0) {
        return (int) difference;
      }
    }
    int position = find(bits);
    if (position < 0) {
      throw Failures.stale(name, bits);
    }
    return position;
  }

  /** The present position of the object of a ref that was made when {@link #moves} was as given. */
  public int follow(long bits, long movesThen) {
    if (history.hasRenamedSince(movesThen)) {
      history.requireSameObject(name, bits, movesThen);
    }
    return positionOf(bits);
  }

  /** Whether {@link #allocate} may be called. Flight Recorder hears of a refusal. */
  public boolean hasRoom() {
    if (map.size < map.limit) {
      return true;
    }
    refusals++;
    Diagnostics.PLATFORM.exhausted(name, capacity());
    return false;
  }

  /** Issues the next handle, at position {@code size()}. */
  public long allocate() {
    ThreadGuard.enter(guard, name);
    long bits = map.allocate();
    ThreadGuard.exit(guard);
    return bits;
  }

  /**
   * Whether {@link #claim} may be called: the handle could have been issued and its slot is free.
   */
  public boolean canClaim(@Nullable Handle handle) {
    return map.canClaim(Values.bits(handle));
  }

  /** Makes exactly this handle valid, at position {@code size()}. */
  public void claim(long bits) {
    ThreadGuard.enter(guard, name);
    if (map.rewinds(bits)) {
      history.noteRevival(HandleBits.index(bits), capacity(), moves);
    }
    map.claim(bits);
    ThreadGuard.exit(guard);
  }

  /**
   * Frees a handle. Returns the gap that the object now at position {@code size()} must move to, or
   * a negative number if the handle was not valid.
   */
  public int free(long bits) {
    ThreadGuard.enter(guard, name);
    int position = map.find(bits);
    if (position >= 0) {
      peak = peak();
      map.free(bits, position);
      moves++;
      lastFreed = bits;
      lastVacated = map.size;
    }
    ThreadGuard.exit(guard);
    return position;
  }

  /** Marks a handle for {@link #nextPending}, if it is valid. */
  public void freeLater(long bits) {
    ThreadGuard.enter(guard, name);
    if (find(bits) >= 0) {
      map.pending.add(HandleBits.index(bits));
    }
    ThreadGuard.exit(guard);
  }

  /** A handle that is marked and not yet freed, or 0. */
  public long nextPending() {
    return map.liveBitsOf(map.pending.first());
  }

  /** Frees every handle. */
  public void clear() {
    ThreadGuard.enter(guard, name);
    replacing("clear()");
    map.clear();
    ThreadGuard.exit(guard);
  }

  /** Frees every object through the pool, even if some of the calls throw, and then throws that. */
  public void freeEach(LongConsumer free) {
    RuntimeException first = null;
    while (map.size > 0) {
      try {
        free.accept(map.handles[map.size - 1]);
      } catch (RuntimeException e) {
        if (first == null) {
          first = e;
        } else if (!e.equals(first)) {
          first.addSuppressed(e);
        }
      }
    }
    if (first != null) {
      throw first;
    }
  }

  /** Whether a capacity is above the present one. Throws if no pool can have it. */
  public boolean wouldGrow(int capacity) {
    return HandleBits.checkCapacity(capacity) > capacity();
  }

  /** Adds slots, to be issued after those that are free now. No object moves. */
  public void grow(int capacity) {
    SlotMap grown = new SlotMap(capacity);
    ThreadGuard.enter(guard, name);
    SlotImages.fill(grown, SlotImages.all(map));
    grown.loopsForward = map.loopsForward;
    map = grown;
    ThreadGuard.exit(guard);
  }

  /** Takes the handles and the future allocations of other slots of the same capacity. */
  public void copyFrom(DenseSlots other) {
    if (other.capacity() != capacity()) {
      throw Failures.otherCapacity(name, capacity(), other.capacity());
    }
    ThreadGuard.enter(guard, name);
    replacing("copyFrom()");
    map.copyFrom(other.map);
    ThreadGuard.exit(guard);
  }

  /** Exchanges everything, the capacity included, with other slots. */
  public void swap(DenseSlots other) {
    trade(other, "swap()");
  }

  /** Takes the place of what {@link #decode} gave. */
  public void restore(DenseSlots decoded) {
    trade(decoded, "restoreSlots()");
  }

  /** These slots in the saved format. */
  public long[] save() {
    SavedSlots.Kind kind = map.loopsForward ? SavedSlots.Kind.SORTED_POOL : SavedSlots.Kind.POOL;
    return SlotImages.all(map).encode(kind, capacity());
  }

  /** New slots, to {@link #restore}, from words saved at this capacity. */
  public DenseSlots decode(long[] words) {
    SavedSlots.Kind kind = SavedSlots.kindOfPool(words);
    SavedSlots saved = SavedSlots.decode(words, kind, capacity());
    DenseSlots slots = new DenseSlots(name, capacity());
    slots.load(saved, kind == SavedSlots.Kind.SORTED_POOL);
    return slots;
  }

  /** What to throw for a handle that had to be valid. */
  public StaleHandleException stale(long bits) {
    return bits == 0 ? Failures.nowhere(name) : Failures.stale(name, bits);
  }

  /** What to throw when {@link #hasRoom} is false. */
  public ExhaustedException full() {
    return Failures.full(name, map.size, capacity());
  }

  /** What to throw when {@link #canClaim} is false. */
  public ExhaustedException unclaimable(@Nullable Handle handle) {
    return Failures.unclaimable(name, Values.bits(handle), capacity());
  }

  /** What to throw when a loop finds that anything but its current element was freed. */
  public ConcurrentModificationException changedInLoop() {
    return changedInLoop(moves - 1);
  }

  /** The same, naming the cause, for a loop that last looked when {@link #moves} was as given. */
  public ConcurrentModificationException changedInLoop(long seenMoves) {
    return seenMoves == ABANDONED
        ? Failures.cursorReused(name)
        : history.changedInLoop(name, seenMoves);
  }

  /** Begins a series of {@link SlotMap#exchange}. Refs follow their objects, and loops end. */
  void noteSorted() {
    ThreadGuard.enter(guard, name);
    rearranging("sort()");
    map.loopsForward = true;
    ThreadGuard.exit(guard);
  }

  /** The map until the next swap, growth or restore. */
  SlotMap map() {
    return map;
  }

  /** Replaces everything with a valid state of at most this capacity. */
  void load(SavedSlots saved, boolean forward) {
    ThreadGuard.enter(guard, name);
    replacing("readFrom()");
    map.loopsForward = forward;
    SlotImages.fill(map, saved);
    ThreadGuard.exit(guard);
  }

  private void trade(DenseSlots other, String method) {
    SlotMap theirs = other.map;
    other.adopt(map, method);
    adopt(theirs, method);
  }

  private void adopt(SlotMap adopted, String method) {
    ThreadGuard.enter(guard, name);
    replacing(method);
    map = adopted;
    ThreadGuard.exit(guard);
  }

  /** Ends every loop. */
  private void rearranging(String method) {
    history.noteRearrangement(method, ++moves);
    lastFreed = 0;
  }

  /** Ends every ref too. */
  private void replacing(String method) {
    peak = peak();
    rearranging(method);
    history.noteReplacement(moves);
  }
}
