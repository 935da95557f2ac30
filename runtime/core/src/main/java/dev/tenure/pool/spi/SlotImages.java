package dev.tenure.pool.spi;

import static dev.tenure.pool.spi.SlotEntry.GENERATION;

import dev.tenure.handle.internal.HandleBits;
import dev.tenure.handle.internal.SavedSlots;
import java.util.Arrays;

/** Turns a {@link SlotMap} into its saved form, and back. */
final class SlotImages {
  private SlotImages() {}

  static SavedSlots all(SlotMap map) {
    return new SavedSlots(map.handles, map.size, map.limit - map.size, notes(map));
  }

  /** The state without the last slots, as far as they were never used: it fits any capacity. */
  static SavedSlots everUsed(SlotMap map) {
    int unused = unusedSlots(map);
    if (unused == 0) {
      return all(map);
    }
    long[] used = Arrays.copyOf(map.handles, map.capacity() - unused);
    System.arraycopy(map.handles, map.limit, used, map.limit - unused, map.capacity() - map.limit);
    return new SavedSlots(used, map.size, map.limit - unused - map.size, notes(map));
  }

  /** A hash of what {@link #everUsed} gives, without making that. */
  static long hash(SlotMap map) {
    long hash = map.size;
    for (int position = 0; position < map.size; position++) {
      int index = HandleBits.index(map.handles[position]);
      hash = SavedSlots.mix(hash, map.handles[position]);
      // The entry's generation differs from the handle's if the slot is rewound.
      hash =
          SavedSlots.mix(
              hash, (map.entryOf(index) & GENERATION) | (map.pending.contains(index) ? 1 : 0));
    }
    for (int position = map.size, end = map.limit - unusedSlots(map); position < end; position++) {
      hash = SavedSlots.mix(hash, map.handles[position]);
    }
    return hash;
  }

  /** Sets every slot. Those that the state lacks are new, and go to the end of the free list. */
  static void fill(SlotMap map, SavedSlots saved) {
    int position = 0;
    for (; position < saved.live; position++) {
      map.placeLive(saved.slots[position], position);
    }
    for (; position < saved.live + saved.free; position++) {
      map.placeDead(saved.slots[position], position);
    }
    for (int index = saved.slots.length; index < map.capacity(); index++) {
      map.placeDead(HandleBits.of(index, 0), position++);
    }
    map.size = saved.live;
    map.limit = position;
    for (int retired = saved.live + saved.free; retired < saved.slots.length; retired++) {
      map.placeDead(saved.slots[retired], position++);
    }
    map.pending.clear();
    for (long note : saved.notes) {
      int index = HandleBits.index(note);
      if (HandleBits.isLive(HandleBits.generation(note))) {
        map.pending.add(index);
      } else {
        map.rewind(index, note);
      }
    }
  }

  /** The marks of {@code freeLater}, and then the generations at which rewound slots resume. */
  private static long[] notes(SlotMap map) {
    long[] notes = new long[map.pending.count()];
    int count = 0;
    for (int index = 0; count < notes.length; index++) {
      if (map.pending.contains(index)) {
        notes[count++] = map.liveBitsOf(index);
      }
    }
    for (int index = 0; map.mayHaveRewound && index < map.capacity(); index++) {
      if (SlotEntry.isRewound(map.entryOf(index))) {
        if (count == notes.length) {
          notes = Arrays.copyOf(notes, 2 * count + 1);
        }
        notes[count++] = HandleBits.of(index, HandleBits.generation(map.entryOf(index)));
      }
    }
    return Arrays.copyOf(notes, count);
  }

  /** How many of the highest slots still end the free list as they do in a new pool. */
  private static int unusedSlots(SlotMap map) {
    int unused = 0;
    while (unused < map.limit - map.size
        && map.handles[map.limit - 1 - unused] == HandleBits.of(map.capacity() - 1 - unused, 0)) {
      unused++;
    }
    return unused;
  }
}
