package dev.tenure.pool.spi;

import dev.tenure.handle.internal.HandleBits;

/**
 * The word that {@link SlotMap} keeps for each slot: a generation in the high half, and in the low
 * half a position, which needs 28 bits. A slot is in one of three states.
 *
 * <ul>
 *   <li>Live: its generation and its position, so that a look-up is one load.
 *   <li>Dead: its generation and the complement of its position.
 *   <li>Rewound, that is, live under an older generation that {@code allocateAt} asked for: the
 *       generation at which it resumes when it is freed, and its position with the top bit set.
 *       Counting up from the older generation would issue dead handles again.
 * </ul>
 *
 * <p>An entry is stored {@link #masked} by the low half of its slot's handles. So {@code word ^
 * bits} is the position if the slot is live under that handle, and is beyond any capacity if not. A
 * look-up then takes one comparison.
 */
final class SlotEntry {
  static final long GENERATION = 0xFFFF_FFFF_0000_0000L;

  private static final long REWOUND = 1L << 31;

  private SlotEntry() {}

  static long dead(long bits, int position) {
    return (bits & GENERATION) | (~position & ~GENERATION);
  }

  static long rewound(long resumeAt, int position) {
    return (resumeAt & GENERATION) | REWOUND | position;
  }

  /** Turns an entry into the word that is stored for it, and that word back into the entry. */
  static long masked(long entry, int index) {
    return entry ^ HandleBits.of(index, 0);
  }

  static boolean isRewound(long entry) {
    return (int) entry >>> 30 == 0b10;
  }

  static boolean isDead(long entry) {
    return (int) entry >>> 30 == 0b11;
  }

  /** The position of a slot that is live or rewound. */
  static int position(long entry) {
    return (int) entry & Integer.MAX_VALUE;
  }

  static int deadPosition(long entry) {
    return ~(int) entry;
  }
}
