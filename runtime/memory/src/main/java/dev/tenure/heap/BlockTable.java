package dev.tenure.heap;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Live blocks by address, each with its size and a value. Open addressing, with no boxing. */
final class BlockTable<V> {
  static final int ABSENT = -1;

  private long[] addresses = new long[16];
  private long[] sizes = new long[16];
  private @Nullable Object[] values = new Object[16];
  private int count;

  /** Spreads keys that differ by a constant step, as addresses do, over a power of two slots. */
  static int home(long key, int mask) {
    return (int) ((key * 0x9E3779B97F4A7C15L) >>> Long.numberOfLeadingZeros(mask));
  }

  void put(long address, long size, V value) {
    if (count >= values.length / 2) {
      grow();
    }
    insert(address, size, value);
    count++;
  }

  /**
   * The slot of a block, or {@link #ABSENT}. The size only breaks a tie, as when a user's heap
   * gives an empty block the address of the next one.
   */
  int find(long address, long likelySize) {
    int mask = values.length - 1;
    int found = ABSENT;
    for (int slot = home(address, mask); values[slot] != null; slot = (slot + 1) & mask) {
      if (addresses[slot] == address) {
        if (sizes[slot] == likelySize) {
          return slot;
        }
        found = slot;
      }
    }
    return found;
  }

  /** The value in a slot that was found. */
  @SuppressWarnings({"unchecked", "NullAway"}) // Such a slot holds a V.
  V valueAt(int slot) {
    return (V) values[slot];
  }

  /** The size in a slot, or {@link Blocks#NOT_LIVE} for {@link #ABSENT}. */
  long sizeAt(int slot) {
    return slot == ABSENT ? Blocks.NOT_LIVE : sizes[slot];
  }

  /**
   * Runs an action on a slot's value and then removes it, so that an action that throws changes
   * nothing. Returns what {@link #sizeAt} did.
   */
  long remove(int slot, Consumer<V> first) {
    long size = sizeAt(slot);
    if (slot != ABSENT) {
      first.accept(valueAt(slot));
      closeGap(slot);
      count--;
    }
    return size;
  }

  void removeAll(Consumer<V> first) {
    for (int slot = 0; slot < values.length; slot++) {
      while (values[slot] != null) {
        remove(slot, first);
      }
    }
  }

  /** Moves later entries back, so that no search stops short and no tombstones pile up. */
  private void closeGap(int emptied) {
    int mask = values.length - 1;
    int gap = emptied;
    for (int slot = (gap + 1) & mask; values[slot] != null; slot = (slot + 1) & mask) {
      if (((slot - home(addresses[slot], mask)) & mask) >= ((slot - gap) & mask)) {
        addresses[gap] = addresses[slot];
        sizes[gap] = sizes[slot];
        values[gap] = values[slot];
        gap = slot;
      }
    }
    values[gap] = null;
  }

  private void insert(long address, long size, Object value) {
    int mask = values.length - 1;
    int slot = home(address, mask);
    while (values[slot] != null) {
      slot = (slot + 1) & mask;
    }
    addresses[slot] = address;
    sizes[slot] = size;
    values[slot] = value;
  }

  private void grow() {
    long[] oldAddresses = addresses;
    long[] oldSizes = sizes;
    @Nullable Object[] oldValues = values;
    int length = Math.multiplyExact(values.length, 2);
    // All three exist before any is replaced, in case the Java heap runs out.
    long[] newAddresses = new long[length];
    long[] newSizes = new long[length];
    values = new Object[length];
    addresses = newAddresses;
    sizes = newSizes;
    for (int slot = 0; slot < oldValues.length; slot++) {
      Object value = oldValues[slot];
      if (value != null) {
        insert(oldAddresses[slot], oldSizes[slot], value);
      }
    }
  }
}
