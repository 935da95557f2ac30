package dev.tenure.handle;

import dev.tenure.handle.internal.HandleBits;
import dev.tenure.handle.internal.SavedSlots;
import java.util.Arrays;

/**
 * Generations and a last-in, first-out free list.
 *
 * <p>A slot below {@code extent} is live (odd generation), free (on the list) or retired (neither).
 * The list is linked both ways, so that claiming a slot unlinks it and leaves nothing behind.
 */
final class SlotTable {
  private static final int NONE = -1;
  private static final int RETIRED = -2;

  private int[] generations;
  private int[] next;
  private int[] previous;
  private int head = NONE;
  private int extent;
  private int size;

  /** Creates a table that holds this many slots before it must grow. */
  SlotTable(int room) {
    generations = new int[room];
    next = new int[room];
    previous = new int[room];
  }

  static SlotTable restore(SavedSlots saved, int room) {
    SlotTable table = new SlotTable(Math.max(room, saved.slots.length));
    table.extent = saved.slots.length;
    table.size = saved.live;
    for (int position = saved.slots.length - 1; position >= 0; position--) {
      int index = HandleBits.index(saved.slots[position]);
      table.generations[index] = HandleBits.generation(saved.slots[position]);
      if (position >= saved.live + saved.free) {
        table.previous[index] = RETIRED;
      } else if (position >= saved.live) {
        table.push(index);
      }
    }
    return table;
  }

  SavedSlots save() {
    long[] slots = new long[extent];
    int position = size;
    for (int index = head; index != NONE; index = next[index]) {
      slots[position++] = bitsAt(index);
    }
    int free = position - size;
    int live = 0;
    for (int index = 0; index < extent; index++) {
      if (isLive(index)) {
        slots[live++] = bitsAt(index);
      } else if (previous[index] == RETIRED) {
        slots[position++] = bitsAt(index);
      }
    }
    return new SavedSlots(slots, size, free, new long[0]);
  }

  int size() {
    return size;
  }

  int extent() {
    return extent;
  }

  boolean hasFreeSlot() {
    return head != NONE;
  }

  boolean isLive(int index) {
    return index >= 0 && index < extent && HandleBits.isLive(generations[index]);
  }

  boolean isValid(long bits) {
    int index = HandleBits.index(bits);
    return isLive(index) && generations[index] == HandleBits.generation(bits);
  }

  long bitsAt(int index) {
    return HandleBits.of(index, generations[index]);
  }

  /** Adds a slot that is never issued. */
  void skipSlot() {
    previous[extent++] = RETIRED;
  }

  /** Issues the slot that was freed last, or else the lowest that was never used. */
  long allocate() {
    return claim(head == NONE ? extent : head);
  }

  boolean canClaim(int index) {
    return index >= extent || (!isLive(index) && previous[index] != RETIRED);
  }

  /** Issues one slot. Any that are skipped to reach it become free, lowest first. */
  long claim(int index) {
    if (index < extent) {
      unlink(index);
    } else {
      makeRoom(index + 1);
      for (int gap = index - 1; gap >= extent; gap--) {
        push(gap);
      }
      extent = index + 1;
    }
    size++;
    return HandleBits.of(index, ++generations[index]);
  }

  boolean free(long bits) {
    if (!isValid(bits)) {
      return false;
    }
    release(HandleBits.index(bits));
    return true;
  }

  /** Frees every slot, to be issued again lowest first. */
  void clear() {
    head = NONE;
    for (int index = extent - 1; index >= 0; index--) {
      if (isLive(index)) {
        release(index);
      } else if (previous[index] != RETIRED) {
        push(index);
      }
    }
  }

  private void release(int index) {
    size--;
    if (++generations[index] == 0) {
      previous[index] = RETIRED;
    } else {
      push(index);
    }
  }

  private void push(int index) {
    previous[index] = NONE;
    next[index] = head;
    if (head != NONE) {
      previous[head] = index;
    }
    head = index;
  }

  private void unlink(int index) {
    if (previous[index] == NONE) {
      head = next[index];
    } else {
      next[previous[index]] = next[index];
    }
    if (next[index] != NONE) {
      previous[next[index]] = previous[index];
    }
  }

  private void makeRoom(int slots) {
    if (slots > generations.length) {
      int room = Math.min(HandleBits.MAX_SLOTS, Math.max(slots, generations.length * 2));
      next = Arrays.copyOf(next, room);
      previous = Arrays.copyOf(previous, room);
      // Last, because its length says that all three have grown.
      generations = Arrays.copyOf(generations, room);
    }
  }
}
