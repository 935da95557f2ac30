package dev.tenure.pool.spi;

import java.util.Arrays;

/** The slots that {@code freeLater} marked, at one bit each, so that repeats take no room. */
final class PendingFrees {
  private final long[] words;
  private int count;
  // No word below this one has a mark.
  private int firstWord;

  PendingFrees(int capacity) {
    words = new long[(capacity + 63) >>> 6];
  }

  void add(int index) {
    int word = index >>> 6;
    if ((words[word] & (1L << index)) == 0) {
      words[word] |= 1L << index;
      firstWord = count++ == 0 ? word : Math.min(firstWord, word);
    }
  }

  void remove(int index) {
    if (contains(index)) {
      words[index >>> 6] &= ~(1L << index);
      count--;
    }
  }

  /** The lowest marked slot, or -1. */
  int first() {
    if (count == 0) {
      return -1;
    }
    while (words[firstWord] == 0) {
      firstWord++;
    }
    return (firstWord << 6) + Long.numberOfTrailingZeros(words[firstWord]);
  }

  boolean contains(int index) {
    return count != 0 && (words[index >>> 6] & (1L << index)) != 0;
  }

  void clear() {
    Arrays.fill(words, 0);
    count = 0;
  }

  int count() {
    return count;
  }

  void copyFrom(PendingFrees other) {
    System.arraycopy(other.words, 0, words, 0, words.length);
    count = other.count;
    firstWord = other.firstWord;
  }
}
