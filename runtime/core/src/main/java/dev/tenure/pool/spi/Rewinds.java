package dev.tenure.pool.spi;

import dev.tenure.handle.internal.HandleBits;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Remembers the generation that {@code allocateAt} took a slot back from. The slot resumes there
 * when it is freed; counting up from the older one would issue dead handles again.
 */
final class Rewinds {
  private final int capacity;
  // By slot, or 0. Empty in the many pools that never step back.
  private int[] generations = {};

  Rewinds(int capacity) {
    this.capacity = capacity;
  }

  /** Notes a dead slot's bits as those that it gets back at its next free. */
  void add(long dead) {
    if (generations.length == 0) {
      generations = new int[capacity];
    }
    generations[HandleBits.index(dead)] = HandleBits.generation(dead);
  }

  /** The bits that a slot which has just died resumes at, or 0. */
  long take(int index) {
    if (generations.length == 0 || generations[index] == 0) {
      return 0;
    }
    long dead = HandleBits.of(index, generations[index]);
    generations[index] = 0;
    return dead;
  }

  LongStream all() {
    return IntStream.range(0, generations.length)
        .filter(index -> generations[index] != 0)
        .mapToLong(index -> HandleBits.of(index, generations[index]));
  }

  void copyFrom(Rewinds other) {
    if (generations.length == other.generations.length) {
      System.arraycopy(other.generations, 0, generations, 0, generations.length);
    } else {
      generations = other.generations.clone();
    }
  }
}
