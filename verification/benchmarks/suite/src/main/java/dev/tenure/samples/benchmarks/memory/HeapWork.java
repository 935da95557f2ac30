package dev.tenure.samples.benchmarks.memory;

import dev.tenure.samples.benchmarks.harness.Scene;
import dev.tenure.samples.benchmarks.harness.Workload;
import java.util.SplittableRandom;

/** One operation frees a random live block, allocates one of a random size and writes to it. */
abstract class HeapWork implements Workload {
  static final int MAX_BYTES = 512;

  /** Long enough that no branch predictor learns the sizes. */
  private static final int ROUNDS = 64;

  private final Scene scene;
  private final int[] order;
  private final int[] sizes;
  private int next;

  HeapWork(Scene scene) {
    this.scene = scene;
    order = scene.shuffled(ROUNDS);
    sizes = new SplittableRandom(2).ints(order.length, Integer.BYTES, MAX_BYTES + 1).toArray();
  }

  /** Allocates a block and writes its size at its start. */
  abstract void allocate(int key, int bytes);

  abstract void free(int key);

  abstract int firstIntOf(int key);

  final int firstSizeOf(int key) {
    return sizes[key];
  }

  final void fill() {
    for (int key = 0; key < scene.objects(); key++) {
      allocate(key, firstSizeOf(key));
    }
  }

  @Override
  public final void run() {
    int end = next + scene.batch();
    for (int i = next; i < end; i++) {
      free(order[i]);
      allocate(order[i], sizes[i]);
    }
    next = end % order.length;
  }

  @Override
  public final long checksum() {
    long sum = 0;
    for (int key = 0; key < scene.objects(); key++) {
      sum = 31 * sum + firstIntOf(key);
    }
    return sum;
  }
}
