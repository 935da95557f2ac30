package dev.tenure.pool.spi;

import dev.tenure.handle.internal.HandleBits;
import java.util.Arrays;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The instances of a pooled class. Each belongs to one slot for good.
 *
 * @param <T> the pooled class
 */
public final class Instances<T> {
  private final Object[] bySlot;
  // Open addressing on identity. An entry is a slot plus one; at least half are empty.
  private final int[] table;

  /** Creates an instance for each slot. */
  public Instances(int capacity, Supplier<T> constructor) {
    this(new Object[0], capacity, constructor);
  }

  private Instances(Object[] kept, int capacity, Supplier<T> constructor) {
    bySlot = Arrays.copyOf(kept, capacity);
    table = new int[2 * capacity + 1];
    for (int slot = 0; slot < capacity; slot++) {
      if (slot >= kept.length) {
        bySlot[slot] = constructor.get();
      }
      table[probe(bySlot[slot])] = slot + 1;
    }
  }

  /** These instances and, up to a greater capacity, new ones. */
  public Instances<T> grown(int capacity, Supplier<T> constructor) {
    return new Instances<>(bySlot, capacity, constructor);
  }

  /** The instance in the slot of a handle, which the caller knows to be in range. */
  @SuppressWarnings("unchecked") // Only the constructor fills the array.
  public T get(long bits) {
    return (T) bySlot[HandleBits.index(bits)];
  }

  /** The slot of an instance, or -1 if it is not one of these. */
  public int slotOf(@Nullable T instance) {
    return table[probe(instance)] - 1;
  }

  /** Where the instance stands in the table, or the empty entry where it would. */
  @SuppressWarnings("ReferenceEquality") // Equal instances are still different objects.
  private int probe(@Nullable Object instance) {
    int at = Math.floorMod(System.identityHashCode(instance), table.length);
    while (table[at] != 0 && bySlot[table[at] - 1] != instance) {
      at = at + 1 == table.length ? 0 : at + 1;
    }
    return at;
  }
}
