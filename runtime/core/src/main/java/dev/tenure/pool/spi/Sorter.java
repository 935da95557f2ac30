package dev.tenure.pool.spi;

import java.util.Comparator;
import java.util.Objects;

/**
 * Sorts one pool. It merge-sorts the positions and moves the objects only then, so a comparator
 * that throws changes nothing. Parts that are in order already cost one comparison an object.
 *
 * @param <E> what the comparator takes
 */
public abstract class Sorter<E> {
  private final DenseSlots owner;
  // By new position, the old one. Both arrays are kept for the next sort.
  private int[] sources = {};
  private int[] spare = {};
  private long movesAtStart;
  private int sizeAtStart;
  private boolean running;

  /** Creates the sorter of the pool with these slots. */
  protected Sorter(DenseSlots owner) {
    this.owner = owner;
  }

  /** Compares the objects at two positions. */
  protected abstract int compare(Comparator<? super E> order, int first, int second);

  /** Exchanges the values at two positions. */
  protected abstract void exchange(int first, int second);

  /** Puts the objects in ascending order, and keeps the order of equal ones. */
  public final void sort(Comparator<? super E> order) {
    Objects.requireNonNull(order, "order");
    if (running) {
      throw Failures.changedInSort(owner.name());
    }
    movesAtStart = owner.moves();
    sizeAtStart = owner.size();
    if (sources.length < sizeAtStart) {
      spare = new int[owner.capacity() / 2];
      sources = new int[owner.capacity()];
    }
    for (int position = 0; position < sizeAtStart; position++) {
      sources[position] = position;
    }
    running = true;
    try {
      sortRange(order, 0, sizeAtStart);
    } finally {
      running = false;
    }
    owner.noteSorted();
    moveObjects();
  }

  private void sortRange(Comparator<? super E> order, int from, int to) {
    if (to - from < 2) {
      return;
    }
    int middle = (from + to) >>> 1;
    sortRange(order, from, middle);
    sortRange(order, middle, to);
    if (precedes(order, sources[middle], sources[middle - 1])) {
      merge(order, firstAfter(order, sources[middle], from, middle - 1), middle, to);
    }
  }

  /** The first place in a sorted range that an object must precede, or else the range's end. */
  private int firstAfter(Comparator<? super E> order, int object, int from, int to) {
    int low = from;
    int high = to;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (precedes(order, object, sources[middle])) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    return low;
  }

  /** Merges two sorted ranges, of which the second's first object is known to come first. */
  private void merge(Comparator<? super E> order, int from, int middle, int to) {
    int count = middle - from;
    System.arraycopy(sources, from, spare, 0, count);
    int left = 0;
    int right = middle;
    int next = from;
    sources[next++] = sources[right++];
    while (left < count && right < to) {
      sources[next++] =
          precedes(order, sources[right], spare[left]) ? sources[right++] : spare[left++];
    }
    System.arraycopy(spare, left, sources, next, count - left);
  }

  private boolean precedes(Comparator<? super E> order, int first, int second) {
    int result = compare(order, first, second);
    if (owner.moves() != movesAtStart || owner.size() != sizeAtStart) {
      throw Failures.changedInSort(owner.name());
    }
    return result < 0;
  }

  /**
   * Follows each cycle of the permutation, and marks a place as done by making it its own source.
   */
  private void moveObjects() {
    for (int start = 0; start < sizeAtStart; start++) {
      int place = start;
      while (sources[place] != start) {
        int source = sources[place];
        exchange(place, source);
        owner.map().exchange(place, source);
        sources[place] = place;
        place = source;
      }
      sources[place] = place;
    }
  }
}
