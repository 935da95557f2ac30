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

  private static final long ONE_GENERATION = 1L << 32;

  private final ThreadGuard guard = new ThreadGuard();
  private String name;
  private int peak;
  private long refusals;

  // By position, every slot as handle bits: live ones below size, then free ones below limit, next
  // to be issued first, then retired ones.
  private long[] handles;
  // By slot, as SlotEntry describes.
  private long[] entries;
  private PendingFrees pending;
  private int size;
  private int limit;
  private boolean loopsForward;

  private long moves;
  private long movesAtReplacement;
  private long lastFreed;
  private int lastVacated;
  // The latest method that moved all objects at once, for the message of a loop that it has ended.
  private String rearrangement = "";
  private long movesAtRearrangement;

  // By slot, the moves when claim() last made a dead handle valid. Empty until that first happens.
  private long[] movesAtRevival = {};
  // The latest replacement or revival: a ref from before it may now name another object.
  private long movesAtRenaming;

  /** Creates the slots of the pool with this name, which messages use. */
  public DenseSlots(String name, int capacity) {
    this.name = name;
    limit = HandleBits.checkCapacity(capacity);
    handles = new long[capacity];
    entries = new long[capacity];
    pending = new PendingFrees(capacity);
    for (int index = 0; index < capacity; index++) {
      placeDead(HandleBits.of(index, 0), index);
    }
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
    return Math.max(peak, size);
  }

  /** How often {@link #hasRoom} was false. */
  public long refusals() {
    return refusals;
  }

  /** Whether loops start at position 0, as they do once the pool has been sorted. */
  public boolean loopsForward() {
    return loopsForward;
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

  /** The position that the last free emptied, by moving its object into the gap. */
  public int lastVacated() {
    return lastVacated;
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
    refusals++;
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
      peak = peak();
      long last = handles[--size];
      handles[position] = last;
      entries[HandleBits.index(last)] += position - size;
      bury(bits);
      moves++;
      lastFreed = bits;
      lastVacated = size;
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
    replacing("clear()");
    while (size > 0) {
      bury(handles[--size]);
    }
    ThreadGuard.exit(guard);
  }

  /** Frees every object through the pool, even if some of the calls throw, and then throws that. */
  public void freeEach(LongConsumer free) {
    RuntimeException first = null;
    while (size > 0) {
      try {
        free.accept(handles[size - 1]);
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
    SavedSlots old = all();
    long[] moreHandles = new long[capacity];
    long[] moreEntries = new long[capacity];
    PendingFrees morePending = new PendingFrees(capacity);
    ThreadGuard.enter(guard, name);
    handles = moreHandles;
    entries = moreEntries;
    pending = morePending;
    fill(old);
    ThreadGuard.exit(guard);
  }

  /** Takes the handles and the future allocations of other slots of the same capacity. */
  public void copyFrom(DenseSlots other) {
    if (other.capacity() != capacity()) {
      throw Failures.otherCapacity(name, capacity(), other.capacity());
    }
    ThreadGuard.enter(guard, name);
    replacing("copyFrom()");
    System.arraycopy(other.handles, 0, handles, 0, handles.length);
    System.arraycopy(other.entries, 0, entries, 0, entries.length);
    pending.copyFrom(other.pending);
    size = other.size;
    limit = other.limit;
    loopsForward = other.loopsForward;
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
    return all()
        .encode(loopsForward ? SavedSlots.Kind.SORTED_POOL : SavedSlots.Kind.POOL, capacity());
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
    return Failures.full(name, size, capacity());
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
    if (seenMoves == ABANDONED) {
      return Failures.cursorReused(name);
    }
    return seenMoves < movesAtRearrangement
        ? Failures.rearrangedInLoop(name, rearrangement)
        : Failures.changedInLoop(name);
  }

  /** Begins a series of {@link #exchange}. Refs follow their objects, and loops end. */
  void noteSorted() {
    ThreadGuard.enter(guard, name);
    rearranging("sort()");
    loopsForward = true;
    ThreadGuard.exit(guard);
  }

  /** Exchanges the positions of two live objects. */
  void exchange(int first, int second) {
    long bits = handles[first];
    handles[first] = handles[second];
    handles[second] = bits;
    entries[HandleBits.index(bits)] += second - first;
    entries[HandleBits.index(handles[first])] += first - second;
  }

  /** The state without the last slots, as far as they were never used: it fits any capacity. */
  SavedSlots everUsed() {
    int unused = unusedSlots();
    if (unused == 0) {
      return all();
    }
    long[] used = Arrays.copyOf(handles, capacity() - unused);
    System.arraycopy(handles, limit, used, limit - unused, capacity() - limit);
    return new SavedSlots(used, size, limit - unused - size, notes());
  }

  /** A hash of what {@link #everUsed} gives, without making that. */
  long hash() {
    long hash = size;
    for (int position = 0; position < size; position++) {
      int index = HandleBits.index(handles[position]);
      hash = SavedSlots.mix(hash, handles[position]);
      // The entry's generation differs from the handle's if the slot is rewound.
      hash =
          SavedSlots.mix(hash, (entries[index] & GENERATION) | (pending.contains(index) ? 1 : 0));
    }
    for (int position = size, end = limit - unusedSlots(); position < end; position++) {
      hash = SavedSlots.mix(hash, handles[position]);
    }
    return hash;
  }

  /** Replaces everything with a valid state of at most this capacity. */
  void load(SavedSlots saved, boolean forward) {
    ThreadGuard.enter(guard, name);
    replacing("readFrom()");
    loopsForward = forward;
    fill(saved);
    ThreadGuard.exit(guard);
  }

  private SavedSlots all() {
    return new SavedSlots(handles, size, limit - size, notes());
  }

  /** The marks of {@link #freeLater}, and then the generations at which rewound slots resume. */
  private long[] notes() {
    long[] notes = new long[pending.count()];
    int count = 0;
    for (int index = 0; count < notes.length; index++) {
      if (pending.contains(index)) {
        notes[count++] = liveBitsOf(index);
      }
    }
    for (int index = 0; index < entries.length; index++) {
      if (SlotEntry.isRewound(entries[index])) {
        if (count == notes.length) {
          notes = Arrays.copyOf(notes, 2 * count + 1);
        }
        notes[count++] = HandleBits.of(index, HandleBits.generation(entries[index]));
      }
    }
    return Arrays.copyOf(notes, count);
  }

  /** How many of the highest slots still end the free list as they do in a new pool. */
  private int unusedSlots() {
    int unused = 0;
    while (unused < limit - size
        && handles[limit - 1 - unused] == HandleBits.of(capacity() - 1 - unused, 0)) {
      unused++;
    }
    return unused;
  }

  /** Sets every slot. Those that the state lacks are new, and go to the end of the free list. */
  private void fill(SavedSlots saved) {
    int position = 0;
    for (; position < saved.live; position++) {
      placeLive(saved.slots[position], position);
    }
    for (; position < saved.live + saved.free; position++) {
      placeDead(saved.slots[position], position);
    }
    for (int index = saved.slots.length; index < capacity(); index++) {
      placeDead(HandleBits.of(index, 0), position++);
    }
    size = saved.live;
    limit = position;
    for (int retired = saved.live + saved.free; retired < saved.slots.length; retired++) {
      placeDead(saved.slots[retired], position++);
    }
    pending.clear();
    for (long note : saved.notes) {
      int index = HandleBits.index(note);
      if (HandleBits.isLive(HandleBits.generation(note))) {
        pending.add(index);
      } else {
        entries[index] = SlotEntry.rewound(note, SlotEntry.position(entries[index]));
      }
    }
  }

  private void trade(DenseSlots other, String method) {
    long[] theirHandles = other.handles;
    long[] theirEntries = other.entries;
    PendingFrees theirPending = other.pending;
    int theirSize = other.size;
    int theirLimit = other.limit;
    boolean theirOrder = other.loopsForward;
    other.adopt(method, handles, entries, pending, size, limit, loopsForward);
    adopt(method, theirHandles, theirEntries, theirPending, theirSize, theirLimit, theirOrder);
  }

  private void adopt(
      String method,
      long[] handles,
      long[] entries,
      PendingFrees pending,
      int size,
      int limit,
      boolean loopsForward) {
    ThreadGuard.enter(guard, name);
    replacing(method);
    this.handles = handles;
    this.entries = entries;
    this.pending = pending;
    this.size = size;
    this.limit = limit;
    this.loopsForward = loopsForward;
    ThreadGuard.exit(guard);
  }

  /** Ends every loop. */
  private void rearranging(String method) {
    rearrangement = method;
    movesAtRearrangement = ++moves;
    lastFreed = 0;
  }

  /** Ends every ref too: its handle may come to name another object. */
  private void replacing(String method) {
    peak = peak();
    rearranging(method);
    movesAtReplacement = moves;
    movesAtRenaming = moves;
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
    if (bits == 0) {
      throw Failures.nowhere(name);
    }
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
