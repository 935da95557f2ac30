package dev.tenure.handle;

import dev.tenure.handle.internal.HandleBits;

/**
 * Generations and a last-in, first-out free list.
 *
 * <p>A slot below {@code extent} is live (odd generation), free (on the list) or retired (neither).
 */
final class SlotTable {
  private static final int NONE = -1;

  private final int[] generations;
  private final int[] next;
  private int head = NONE;
  private int extent;
  private int size;

  SlotTable(int room) {
    generations = new int[room];
    next = new int[room];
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

  boolean isValid(long bits) {
    int index = HandleBits.index(bits);
    int generation = HandleBits.generation(bits);
    return index >= 0
        && index < extent
        && generations[index] == generation
        && HandleBits.isLive(generation);
  }

  /** Issues the slot that was freed last, or else the lowest that was never used. */
  long allocate() {
    int index = head;
    if (index == NONE) {
      index = extent++;
    } else {
      head = next[index];
    }
    size++;
    return HandleBits.of(index, ++generations[index]);
  }

  boolean free(long bits) {
    if (!isValid(bits)) {
      return false;
    }
    int index = HandleBits.index(bits);
    size--;
    // Zero means that the generations ran out: the slot stays off the list for good.
    if (++generations[index] != 0) {
      next[index] = head;
      head = index;
    }
    return true;
  }
}
