package dev.tenure.samples.benchmarks.pools;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The least that a pool with dense columns must do. An id is an {@code int} with no generation, and
 * nothing is checked. A free moves the last body into the gap.
 */
final class UncheckedBodies implements LookUp.Source {
  private final ColumnBodies columns;
  private final int[] idOfKey;
  private final int[] positionOfId;

  /** The live ids, and then the free ones. */
  private final int[] idAt;

  private int size;
  private int[] targets = {};

  UncheckedBodies(int count) {
    columns = new ColumnBodies(count);
    idOfKey = new int[count];
    positionOfId = new int[count];
    idAt = IntStream.range(0, count).toArray();
  }

  @Override
  public void add(int key, float seed) {
    int id = idAt[size];
    positionOfId[id] = size;
    columns.add(size++, seed);
    idOfKey[key] = id;
  }

  @Override
  public void remove(int key) {
    int id = idOfKey[key];
    int gap = positionOfId[id];
    int last = idAt[--size];
    idAt[gap] = last;
    positionOfId[last] = gap;
    idAt[size] = id;
    columns.move(size, gap);
  }

  @Override
  public void sweep() {
    columns.sweep();
  }

  @Override
  public void aimAt(int[] keys) {
    targets = Arrays.stream(keys).map(key -> idOfKey[key]).toArray();
  }

  @Override
  public int sumOfX(int from, int to) {
    int sum = 0;
    for (int i = from; i < to; i++) {
      sum += Float.floatToRawIntBits(columns.xAt(positionOfId[targets[i]]));
    }
    return sum;
  }

  @Override
  public long digestOf(int key) {
    return columns.digestOf(positionOfId[idOfKey[key]]);
  }
}
