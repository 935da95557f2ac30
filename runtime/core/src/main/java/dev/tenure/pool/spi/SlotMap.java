package dev.tenure.pool.spi;

import static dev.tenure.pool.spi.SlotEntry.GENERATION;

import dev.tenure.handle.internal.HandleBits;

/**
 * Which handle stands at each position of a pool, and where each handle stands. It is all that a
 * snapshot copies and a swap exchanges. {@link SlotImages} saves and loads it.
 */
final class SlotMap {
  private static final long ONE_GENERATION = 1L << 32;

  // By position, every slot as handle bits: live ones below size, then free ones below limit, next
  // to be issued first, then retired ones.
  final long[] handles;
  // By slot, as SlotEntry describes.
  final long[] entries;
  final PendingFrees pending;
  int size;
  int limit;
  boolean loopsForward;

  SlotMap(int capacity) {
    limit = HandleBits.checkCapacity(capacity);
    handles = new long[capacity];
    entries = new long[capacity];
    pending = new PendingFrees(capacity);
    for (int index = 0; index < capacity; index++) {
      placeDead(HandleBits.of(index, 0), index);
    }
  }

  int capacity() {
    return handles.length;
  }

  /** The handle that is live in a slot, or 0, as for slot -1. */
  long liveBitsOf(int index) {
    return index < 0 || SlotEntry.isDead(entries[index])
        ? 0
        : handles[SlotEntry.position(entries[index])];
  }

  /** The position of a handle, or a negative number if it is not valid. */
  int find(long bits) {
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

  /** Whether a handle could have been issued, and its slot is free. */
  boolean canClaim(long bits) {
    int index = HandleBits.index(bits);
    if (index < 0 || index >= entries.length || !HandleBits.isLive(HandleBits.generation(bits))) {
      return false;
    }
    return SlotEntry.isDead(entries[index]) && SlotEntry.deadPosition(entries[index]) < limit;
  }

  /** Whether a handle that can be claimed is older than its slot's generation. */
  boolean rewinds(long bits) {
    long entry = entries[HandleBits.index(bits)];
    return Long.compareUnsigned(bits & GENERATION, entry & GENERATION) < 0;
  }

  long allocate() {
    long bits = handles[size] + ONE_GENERATION;
    placeLive(bits, size++);
    return bits;
  }

  void claim(long bits) {
    int index = HandleBits.index(bits);
    long entry = entries[index];
    boolean rewinds = rewinds(bits);
    placeDead(handles[size], SlotEntry.deadPosition(entry));
    placeLive(bits, size);
    if (rewinds) {
      entries[index] = SlotEntry.rewound(entry, size);
    }
    size++;
  }

  /** Frees the handle at a position, and moves the last one there. */
  void free(long bits, int position) {
    long last = handles[--size];
    handles[position] = last;
    entries[HandleBits.index(last)] += position - size;
    bury(bits);
  }

  void clear() {
    while (size > 0) {
      bury(handles[--size]);
    }
  }

  /** Exchanges the positions of two live objects. */
  void exchange(int first, int second) {
    long bits = handles[first];
    handles[first] = handles[second];
    handles[second] = bits;
    entries[HandleBits.index(bits)] += second - first;
    entries[HandleBits.index(handles[first])] += first - second;
  }

  /** Becomes a copy of a map of the same capacity. */
  void copyFrom(SlotMap other) {
    System.arraycopy(other.handles, 0, handles, 0, handles.length);
    System.arraycopy(other.entries, 0, entries, 0, entries.length);
    pending.copyFrom(other.pending);
    size = other.size;
    limit = other.limit;
    loopsForward = other.loopsForward;
  }

  void placeLive(long bits, int position) {
    handles[position] = bits;
    entries[HandleBits.index(bits)] = SlotEntry.live(bits, position);
  }

  void placeDead(long bits, int position) {
    handles[position] = bits;
    entries[HandleBits.index(bits)] = SlotEntry.dead(bits, position);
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
}
