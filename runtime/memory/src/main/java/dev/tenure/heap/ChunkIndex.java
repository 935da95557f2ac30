package dev.tenure.heap;

/**
 * Finds the one chunk that an address can be in, in constant time.
 *
 * <p>Addresses are grouped in pages no larger than a chunk, so a page meets two chunks at most: one
 * that covers its first byte and one that starts inside it. A hash table holds both for each page.
 */
final class ChunkIndex {
  // An entry: the page plus one (0 is empty), where the upper chunk starts, and both chunks.
  private static final int KEY = 0;
  private static final int SPLIT = 1;
  private static final int LOWER = 2;
  private static final int UPPER = 3;
  private static final int WIDTH = 4;

  private final long chunkBytes;
  private final int pageShift;
  private long[] entries = new long[8 * WIDTH];
  private int pages;

  ChunkIndex(long chunkBytes) {
    this.chunkBytes = chunkBytes;
    pageShift = Long.numberOfTrailingZeros(Long.highestOneBit(chunkBytes));
  }

  void add(int chunk, long start) {
    for (long page = start >>> pageShift; page <= (start + chunkBytes - 1) >>> pageShift; page++) {
      // Sparse, since a collision is a mispredicted branch on every free.
      if (pages >= entries.length / WIDTH / 4) {
        grow();
      }
      int at = locate(entries, page + 1);
      if (entries[at + KEY] == 0) {
        entries[at + KEY] = page + 1;
        entries[at + SPLIT] = Long.MAX_VALUE;
        pages++;
      }
      if (start > page << pageShift) {
        entries[at + SPLIT] = start;
        entries[at + UPPER] = chunk;
      } else {
        entries[at + LOWER] = chunk;
      }
    }
  }

  /** The chunk that holds the address if any does, and else 0 or some other chunk. */
  int candidate(long address) {
    long[] table = entries;
    int at = locate(table, (address >>> pageShift) + 1);
    int isLower = (int) ((address - table[at + SPLIT]) >>> 63);
    return (int) table[at + UPPER - isLower];
  }

  private static int locate(long[] table, long key) {
    int at = BlockTable.home(key, table.length - 1) & -WIDTH;
    while (table[at + KEY] != key && table[at + KEY] != 0) {
      at = (at + WIDTH) & (table.length - 1);
    }
    return at;
  }

  private void grow() {
    long[] larger = new long[entries.length * 2];
    for (int at = 0; at < entries.length; at += WIDTH) {
      if (entries[at + KEY] != 0) {
        System.arraycopy(entries, at, larger, locate(larger, entries[at + KEY]), WIDTH);
      }
    }
    entries = larger;
  }
}
