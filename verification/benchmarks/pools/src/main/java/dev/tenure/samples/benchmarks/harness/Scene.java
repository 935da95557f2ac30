package dev.tenure.samples.benchmarks.harness;

import java.util.SplittableRandom;

/**
 * The sizes of a row, which every contestant in it gets.
 *
 * @param objects how many objects are alive
 * @param inUse how many of them the work touches
 * @param batch the operations in one {@link Workload#run}
 * @param aged whether every object is replaced, in random order, before the work starts
 */
public record Scene(int objects, int inUse, int batch, boolean aged) {
  /** Work on all of some new objects. */
  public static Scene of(int objects, int batch) {
    return new Scene(objects, objects, batch, false);
  }

  /** The same, after the objects have been replaced as they are in a running game. */
  public Scene afterAging() {
    return new Scene(objects, inUse, batch, true);
  }

  /** The same, touching only this many of the objects. */
  public Scene touching(int count) {
    return new Scene(objects, count, batch, aged);
  }

  /** The numbers below {@link #inUse}, shuffled anew for each round, and alike in every run. */
  public int[] shuffled(int rounds) {
    SplittableRandom random = new SplittableRandom(1);
    int[] keys = new int[rounds * inUse];
    for (int start = 0; start < keys.length; start += inUse) {
      for (int key = 0; key < inUse; key++) {
        int other = start + random.nextInt(key + 1);
        keys[start + key] = keys[other];
        keys[other] = key;
      }
    }
    return keys;
  }
}
