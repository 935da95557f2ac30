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
  // By slot, the masked entries that SlotEntry describes.
  final long[] words;
  final PendingFrees pending;
  int size;
  int limit;
  boolean loopsForward;
  // False spares a save the search for rewound slots.
  boolean mayHaveRewound;

  SlotMap(int capacity) {
    limit = HandleBits.checkCapacity(capacity);
    handles = new long[capacity];
    words = new long[capacity];
    pending = new PendingFrees(capacity);
    for (int index = 0; index < capacity; index++) {
      placeDead(HandleBits.of(index, 0), index);
    }
  }

  int capacity() {
    return handles.length;
  }

  long entryOf(int index) {
    return SlotEntry.masked(words[index], index);
  }

  /** The handle that is live in a slot, or 0, as for slot -1. */
  long liveBitsOf(int index) {
    return index < 0 || SlotEntry.isDead(entryOf(index))
        ? 0
        : handles[SlotEntry.position(entryOf(index))];
  }

  /** The position of a handle, or a negative number if it is not valid. */
  int find(long bits) {
    int index = HandleBits.index(bits);
    if (index < 0 || index >= words.length) {
      return -1;
    }
    long difference = words[index] ^ bits;
    if (Long.compareUnsigned(difference, words.length) < 0) {
      return (int) difference;
    }
    long entry = entryOf(index);
    int position = SlotEntry.position(entry);
    return SlotEntry.isRewound(entry) && handles[position] == bits ? position : -1;
  }

  /** Whether a handle could have been issued, and its slot is free. */
  boolean canClaim(long bits) {
    int index = HandleBits.index(bits);
    if (index < 0 || index >= words.length || !HandleBits.isLive(HandleBits.generation(bits))) {
      return false;
    }
    return SlotEntry.isDead(entryOf(index)) && SlotEntry.deadPosition(entryOf(index)) < limit;
  }

  /** Whether a handle that can be claimed is older than its slot's generation. */
  boolean rewinds(long bits) {
    long entry = entryOf(HandleBits.index(bits));
    return Long.compareUnsigned(bits & GENERATION, entry & GENERATION) < 0;
  }

  long allocate() {
    long bits = handles[size] + ONE_GENERATION;
    placeLive(bits, size++);
    return bits;
  }

  void claim(long bits) {
    int index = HandleBits.index(bits);
    long entry = entryOf(index);
    boolean rewinds = rewinds(bits);
    placeDead(handles[size], SlotEntry.deadPosition(entry));
    placeLive(bits, size);
    if (rewinds) {
      rewind(index, entry);
    }
    size++;
  }

  /** Frees the handle at a position, and moves the last one there. */
  void free(long bits, int position) {
    long last = handles[--size];
    handles[position] = last;
    words[HandleBits.index(last)] ^= position ^ size;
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
    words[HandleBits.index(bits)] ^= first ^ second;
    words[HandleBits.index(handles[first])] ^= first ^ second;
  }

  /** Becomes a copy of a map of the same capacity. */
  void copyFrom(SlotMap other) {
    System.arraycopy(other.handles, 0, handles, 0, handles.length);
    System.arraycopy(other.words, 0, words, 0, words.length);
    pending.copyFrom(other.pending);
    size = other.size;
    limit = other.limit;
    loopsForward = other.loopsForward;
    mayHaveRewound = other.mayHaveRewound;
  }

  void placeLive(long bits, int position) {
    handles[position] = bits;
    words[HandleBits.index(bits)] = bits ^ position;
  }

  void placeDead(long bits, int position) {
    handles[position] = bits;
    setEntry(HandleBits.index(bits), SlotEntry.dead(bits, position));
  }

  /** Makes a live slot go on from the generation of {@code resumeAt} once it is freed. */
  void rewind(int index, long resumeAt) {
    setEntry(index, SlotEntry.rewound(resumeAt, SlotEntry.position(entryOf(index))));
    mayHaveRewound = true;
  }

  private void setEntry(int index, long entry) {
    words[index] = SlotEntry.masked(entry, index);
  }

  /** Puts a slot that has just died at position {@code size}, or retires it. */
  private void bury(long bits) {
    int index = HandleBits.index(bits);
    pending.remove(index);
    long entry = entryOf(index);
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
