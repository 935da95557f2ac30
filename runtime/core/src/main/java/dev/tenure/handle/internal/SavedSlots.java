package dev.tenure.handle.internal;

import java.util.Arrays;
import java.util.Objects;

/**
 * The saved form of a slot table. Version 1 is these words, in order:
 *
 * <ol>
 *   <li>the version, the kind, the capacity, and the numbers of slots, live slots and free slots;
 *   <li>each slot as handle bits: the live in dense order, the free in order of issue, the retired;
 *   <li>notes on live slots, as handle bits: the slot's own handle if it waits to be freed, or the
 *       even generation at which it resumes once it is freed;
 *   <li>a checksum of all before.
 * </ol>
 *
 * <p>Each slot takes a word, so an array cannot describe a table that is larger than itself.
 */
public final class SavedSlots {
  private static final long VERSION = 1;
  private static final int HEADER = 6;

  /** What was saved. The codes are part of the format. */
  public enum Kind {
    /** A {@code HandleAllocator}. */
    HANDLE_ALLOCATOR(1),
    /** A {@code SlotAllocator}. */
    SLOT_ALLOCATOR(2),
    /** A generated pool. */
    POOL(3),
    /** A generated pool that has been sorted, so that its loops run forward. */
    SORTED_POOL(4);

    private final int code;

    Kind(int code) {
      this.code = code;
    }

    private boolean isPool() {
      return this == POOL || this == SORTED_POOL;
    }
  }

  /** Every slot: the live, then the free, then the retired. */
  public final long[] slots;

  /** The number of live slots. */
  public final int live;

  /** The number of free slots. */
  public final int free;

  /** The notes on live slots. Only pools have any. */
  public final long[] notes;

  /** Wraps the arrays without copying them. */
  public SavedSlots(long[] slots, int live, int free, long[] notes) {
    this.slots = slots;
    this.live = live;
    this.free = free;
    this.notes = notes;
  }

  /** The words to save for a table of this kind and capacity. */
  public long[] encode(Kind kind, int capacity) {
    long[] header = {VERSION, kind.code, capacity, slots.length, live, free};
    long[] words = Arrays.copyOf(header, HEADER + slots.length + notes.length + 1);
    System.arraycopy(slots, 0, words, HEADER, slots.length);
    System.arraycopy(notes, 0, words, HEADER + slots.length, notes.length);
    words[words.length - 1] = checksum(words);
    return words;
  }

  /**
   * Reads words for a table of this kind and capacity, or throws {@link IllegalArgumentException}.
   */
  public static SavedSlots decode(long[] words, Kind kind, int capacity) {
    Objects.requireNonNull(words, "saved");
    if (words.length > 0 && words[0] != VERSION) {
      throw new IllegalArgumentException(
          "saved slots have the format version "
              + words[0]
              + ", but only "
              + VERSION
              + " is known");
    }
    require(words.length > HEADER, "the header is cut short");
    require(words[words.length - 1] == checksum(words), "the checksum does not match");
    if (words[1] != kind.code) {
      throw new IllegalArgumentException(
          "the slots were saved by another kind of allocator: " + words[1] + ", not " + kind.code);
    }
    if (words[2] != capacity) {
      throw new IllegalArgumentException(
          "the slots were saved with the capacity " + words[2] + ", not " + capacity);
    }
    // Anyone can compute a checksum, so an array from a peer must still be shown to make sense.
    long count = words[3];
    require(
        within(count, Math.min(capacity, words.length - HEADER - 1))
            && within(words[4], count)
            && within(words[5], count - words[4]),
        "the counts do not add up");
    int notesStart = HEADER + (int) count;
    SavedSlots saved =
        new SavedSlots(
            Arrays.copyOfRange(words, HEADER, notesStart),
            (int) words[4],
            (int) words[5],
            Arrays.copyOfRange(words, notesStart, words.length - 1));
    require(kind.isPool() ? count == capacity : saved.notes.length == 0, "the length is wrong");
    saved.validate(kind);
    return saved;
  }

  /** Which of the two kinds of pool these words claim to be. */
  public static Kind kindOfPool(long[] words) {
    Objects.requireNonNull(words, "saved");
    return words.length > 1 && words[1] == Kind.SORTED_POOL.code ? Kind.SORTED_POOL : Kind.POOL;
  }

  /** Throws {@link IllegalArgumentException} unless a table of this kind can be in this state. */
  public void validate(Kind kind) {
    require(
        within(live, slots.length) && within(free, slots.length - live),
        "the counts do not add up");
    boolean[] seen = new boolean[slots.length];
    for (int position = 0; position < slots.length; position++) {
      int index = HandleBits.index(slots[position]);
      require(
          index >= 0 && index < seen.length && !seen[index], "a slot is repeated or out of range");
      seen[index] = true;
    }
    validateGenerations();
    if (kind == Kind.SLOT_ALLOCATOR) {
      require(slots.length > 0, "slot 0 is missing");
      for (int position = 0; position < live + free; position++) {
        require(HandleBits.index(slots[position]) != 0, "slot 0 is in use");
      }
    }
    if (notes.length > 0) {
      validateNotes();
    }
  }

  /** These loops have no branch, so the JIT does several slots at once. */
  private void validateGenerations() {
    long inAllLive = -1;
    for (int position = 0; position < live; position++) {
      inAllLive &= slots[position];
    }
    long inAnyFree = 0;
    for (int position = live; position < live + free; position++) {
      inAnyFree |= slots[position];
    }
    long inAnyRetired = 0;
    for (int position = live + free; position < slots.length; position++) {
      inAnyRetired |= slots[position];
    }
    require(
        HandleBits.isLive(HandleBits.generation(inAllLive))
            && !HandleBits.isLive(HandleBits.generation(inAnyFree))
            && HandleBits.generation(inAnyRetired) == 0,
        "a generation is wrong");
  }

  private void validateNotes() {
    long[] bySlot = new long[slots.length];
    for (long slot : slots) {
      bySlot[HandleBits.index(slot)] = slot;
    }
    for (long note : notes) {
      int index = HandleBits.index(note);
      require(
          within(index, slots.length - 1)
              && HandleBits.isLive(HandleBits.generation(bySlot[index])),
          "a note names no live slot");
      boolean pending = HandleBits.isLive(HandleBits.generation(note));
      require(
          pending ? note == bySlot[index] : Long.compareUnsigned(note, bySlot[index]) > 0,
          "a note has a wrong generation");
    }
  }

  /**
   * One step of a checksum. It is one-to-one, so any damage to a single word changes the result.
   */
  public static long mix(long sum, long word) {
    long product = (sum + word) * 0x9E37_79B9_7F4A_7C15L;
    return product ^ (product >>> 32);
  }

  private static long checksum(long[] words) {
    long sum = 0;
    for (int i = 0; i < words.length - 1; i++) {
      sum = mix(sum, words[i]);
    }
    return sum;
  }

  private static boolean within(long value, long max) {
    return value >= 0 && value <= max;
  }

  private static void require(boolean condition, String damage) {
    if (!condition) {
      throw new IllegalArgumentException("saved slots are damaged: " + damage);
    }
  }
}
