package dev.tenure.pool.spi;

import static dev.tenure.pool.spi.SlotEntry.GENERATION;

import dev.tenure.handle.Handle;
import dev.tenure.handle.StaleHandleException;
import dev.tenure.handle.internal.Diagnostics;
import dev.tenure.handle.internal.HandleBits;
import dev.tenure.handle.internal.SavedSlots;
import dev.tenure.lifetime.ExhaustedException;
import dev.tenure.lifetime.internal.ThreadGuard;
import java.util.Arrays;
import java.util.ConcurrentModificationException;
import org.jspecify.annotations.Nullable;

/**
 * Maps the handles of one pool to positions in its columns, and keeps those positions dense.
 *
 * <p>A new object takes position {@code size()}. A free moves the last object into the gap; the
 * pool does the same to its columns. Handles are passed as their bits.
 */
public final class DenseSlots {
  private static final long ONE_GENERATION = 1L << 32;

  private final String name;
  private final ThreadGuard guard;

  // By position, every slot as handle bits: live ones below size, then free ones below limit, next
  // to be issued first, then retired ones.
  private long[] handles;
  // By slot, as SlotEntry describes.
  private long[] entries;
  private PendingFrees pending;
  private int size;
  private int limit;

  private long moves;
  private long movesAtReplacement;
  private long lastFreed;

  // By slot, the moves when claim() last made a dead handle valid. Empty until that first happens.
  private long[] movesAtRevival = {};
  // The latest replacement or revival: a ref from before it may now name another object.
  private long movesAtRenaming;

  /** Creates the slots of the pool with this name, which messages use. */
  public DenseSlots(String name, int capacity) {
    this.name = name;
    guard = new ThreadGuard();
    limit = HandleBits.checkCapacity(capacity);
    handles = new long[capacity];
    entries = new long[capacity];
    pending = new PendingFrees(capacity);
    for (int index = 0; index < capacity; index++) {
      placeDead(HandleBits.of(index, 0), index);
    }
  }

  /** The number of live objects. */
  public int size() {
    return size;
  }

  /** The number of slots. */
  public int capacity() {
    return handles.length;
  }

  /** A count that changes whenever an object dies or moves. One free adds exactly one. */
  public long moves() {
    return moves;
  }

  /** The handle whose free was the last move, or 0 if that move was something else. */
  public long lastFreed() {
    return lastFreed;
  }

  /** The handle at a position, which the caller knows to be below {@link #size}. */
  public long bitsAt(int position) {
    return handles[position];
  }

  /** The handle that is live in a slot, or 0, as for slot -1. */
  public long liveBitsOf(int index) {
    return index < 0 || SlotEntry.isDead(entries[index])
        ? 0
        : handles[SlotEntry.position(entries[index])];
  }

  /** The position of a handle, or a negative number if it is not valid. */
  public int find(long bits) {
    int index = HandleBits.index(bits);
    if (index < 0 || index >= entries.length) {
      return -1;
    }
    long entry = entries[index];
    if (SlotEntry.matches(entry, bits)) {
      return (int) entry;
    }
    int position = SlotEntry.position(entry);
    return SlotEntry.isRewound(entry) && handles[position] == bits ? position : -1;
  }

  /** The position of a handle. Throws {@link StaleHandleException} if it is not valid. */
  public int positionOf(long bits) {
    // Apart from find(), whose profile is full of stale handles, the JIT keeps only this test.
    int index = HandleBits.index(bits);
    if (index >= 0 && index < entries.length && SlotEntry.matches(entries[index], bits)) {
      return (int) entries[index];
    }
    int position = find(bits);
    if (position < 0) {
      throw Failures.stale(name, bits);
    }
    return position;
  }

  /** The present position of the object of a ref that was made when {@link #moves} was as given. */
  public int follow(long bits, long movesThen) {
    if (movesThen < movesAtRenaming) {
      requireSameObject(bits, movesThen);
    }
    return positionOf(bits);
  }

  /** Whether {@link #allocate} may be called. Flight Recorder hears of a refusal. */
  public boolean hasRoom() {
    if (size < limit) {
      return true;
    }
    Diagnostics.PLATFORM.exhausted(name, capacity());
    return false;
  }

  /** Issues the next handle, at position {@code size()}. */
  public long allocate() {
    ThreadGuard.enter(guard, name);
    long bits = handles[size] + ONE_GENERATION;
    placeLive(bits, size++);
    ThreadGuard.exit(guard);
    return bits;
  }

  /**
   * Whether {@link #claim} may be called: the handle could have been issued and its slot is free.
   */
  public boolean canClaim(@Nullable Handle handle) {
    long bits = Values.bits(handle);
    int index = HandleBits.index(bits);
    if (index < 0 || index >= entries.length || !HandleBits.isLive(HandleBits.generation(bits))) {
      return false;
    }
    return SlotEntry.isDead(entries[index]) && SlotEntry.deadPosition(entries[index]) < limit;
  }

  /** Makes exactly this handle valid, at position {@code size()}. */
  public void claim(long bits) {
    ThreadGuard.enter(guard, name);
    int index = HandleBits.index(bits);
    long entry = entries[index];
    boolean rewinds = Long.compareUnsigned(bits & GENERATION, entry & GENERATION) < 0;
    if (rewinds) {
      noteRevival(index);
    }
    placeDead(handles[size], SlotEntry.deadPosition(entry));
    placeLive(bits, size);
    if (rewinds) {
      entries[index] = SlotEntry.rewound(entry, size);
    }
    size++;
    ThreadGuard.exit(guard);
  }

  /**
   * Frees a handle. Returns the gap that the object now at position {@code size()} must move to, or
   * a negative number if the handle was not valid.
   */
  public int free(long bits) {
    ThreadGuard.enter(guard, name);
    int position = find(bits);
    if (position >= 0) {
      long last = handles[--size];
      handles[position] = last;
      entries[HandleBits.index(last)] += position - size;
      bury(bits);
      moves++;
      lastFreed = bits;
    }
    ThreadGuard.exit(guard);
    return position;
  }

  /** Marks a handle for {@link #nextPending}, if it is valid. */
  public void freeLater(long bits) {
    ThreadGuard.enter(guard, name);
    if (find(bits) >= 0) {
      pending.add(HandleBits.index(bits));
    }
    ThreadGuard.exit(guard);
  }

  /** A handle that is marked and not yet freed, or 0. */
  public long nextPending() {
    return liveBitsOf(pending.first());
  }

  /** Frees every handle. */
  public void clear() {
    ThreadGuard.enter(guard, name);
    while (size > 0) {
      bury(handles[--size]);
    }
    replaced();
    ThreadGuard.exit(guard);
  }

  /** Takes the handles and the future allocations of other slots of the same capacity. */
  public void copyFrom(DenseSlots other) {
    if (other.capacity() != capacity()) {
      throw Failures.otherCapacity(name, capacity(), other.capacity());
    }
    ThreadGuard.enter(guard, name);
    System.arraycopy(other.handles, 0, handles, 0, handles.length);
    System.arraycopy(other.entries, 0, entries, 0, entries.length);
    pending.copyFrom(other.pending);
    size = other.size;
    limit = other.limit;
    replaced();
    ThreadGuard.exit(guard);
  }

  /** Exchanges everything, the capacity included, with other slots. */
  public void swap(DenseSlots other) {
    long[] theirHandles = other.handles;
    long[] theirEntries = other.entries;
    PendingFrees theirPending = other.pending;
    int theirSize = other.size;
    int theirLimit = other.limit;
    other.adopt(handles, entries, pending, size, limit);
    adopt(theirHandles, theirEntries, theirPending, theirSize, theirLimit);
  }

  /** These slots in the saved format. */
  public long[] save() {
    long[] notes = new long[2 * size];
    int count = 0;
    for (int index = 0; index < entries.length; index++) {
      if (pending.contains(index)) {
        notes[count++] = liveBitsOf(index);
      }
    }
    for (int index = 0; index < entries.length; index++) {
      if (SlotEntry.isRewound(entries[index])) {
        notes[count++] = HandleBits.of(index, HandleBits.generation(entries[index]));
      }
    }
    return new SavedSlots(handles, size, limit - size, Arrays.copyOf(notes, count))
        .encode(SavedSlots.Kind.POOL, capacity());
  }

  /** New slots, to {@link #swap} with these, from words saved at this capacity. */
  public DenseSlots decode(long[] words) {
    SavedSlots saved = SavedSlots.decode(words, SavedSlots.Kind.POOL, capacity());
    DenseSlots slots = new DenseSlots(name, capacity());
    slots.limit = saved.live + saved.free;
    while (slots.size < saved.live) {
      slots.placeLive(saved.slots[slots.size], slots.size++);
    }
    for (int position = saved.live; position < capacity(); position++) {
      slots.placeDead(saved.slots[position], position);
    }
    for (long note : saved.notes) {
      if (HandleBits.isLive(HandleBits.generation(note))) {
        slots.freeLater(note);
      } else {
        int index = HandleBits.index(note);
        slots.entries[index] = SlotEntry.rewound(note, SlotEntry.position(slots.entries[index]));
      }
    }
    return slots;
  }

  /** What to throw when {@link #hasRoom} is false. */
  public ExhaustedException full() {
    return Failures.full(name, size, capacity());
  }

  /** What to throw when {@link #canClaim} is false. */
  public ExhaustedException unclaimable(@Nullable Handle handle) {
    return Failures.unclaimable(name, Values.bits(handle), capacity());
  }

  /** What to throw when a loop finds that anything but its current element was freed. */
  public ConcurrentModificationException changedInLoop() {
    return Failures.changedInLoop(name);
  }

  private void adopt(long[] handles, long[] entries, PendingFrees pending, int size, int limit) {
    ThreadGuard.enter(guard, name);
    this.handles = handles;
    this.entries = entries;
    this.pending = pending;
    this.size = size;
    this.limit = limit;
    replaced();
    ThreadGuard.exit(guard);
  }

  /** Ends every ref: its handle may come to name another object. */
  private void replaced() {
    movesAtReplacement = ++moves;
    movesAtRenaming = moves;
    lastFreed = 0;
  }

  /** Ends the refs to what a slot held before. Its free has made their move counts lower. */
  private void noteRevival(int index) {
    if (index >= movesAtRevival.length) {
      movesAtRevival = Arrays.copyOf(movesAtRevival, capacity());
    }
    movesAtRevival[index] = moves;
    movesAtRenaming = moves;
  }

  private void requireSameObject(long bits, long movesThen) {
    if (movesThen < movesAtReplacement) {
      throw Failures.replaced(name, bits);
    }
    int index = HandleBits.index(bits);
    if (index < movesAtRevival.length && movesThen < movesAtRevival[index]) {
      throw Failures.revived(name, bits);
    }
  }

  /** Puts a slot that has just died at position {@code size}, or retires it. */
  private void bury(long bits) {
    int index = HandleBits.index(bits);
    pending.remove(index);
    long entry = entries[index];
    long dead =
        SlotEntry.isRewound(entry)
            ? HandleBits.of(index, HandleBits.generation(entry))
            : bits + ONE_GENERATION;
    if ((dead & GENERATION) != 0) {
      placeDead(dead, size);
    } else {
      if (--limit > size) {
        placeDead(handles[limit], size);
      }
      placeDead(dead, limit);
    }
  }

  private void placeLive(long bits, int position) {
    handles[position] = bits;
    entries[HandleBits.index(bits)] = SlotEntry.live(bits, position);
  }

  private void placeDead(long bits, int position) {
    handles[position] = bits;
    entries[HandleBits.index(bits)] = SlotEntry.dead(bits, position);
  }
}
