package dev.tenure.samples.benchmarks.pools;

import java.util.Arrays;

/** A generated pool, through its public API. Handles are kept as their bits. */
final class TenureBodies implements LookUp.Source {
  private final BodyPool pool;
  private final long[] handles;
  private long[] targets = {};

  TenureBodies(int count) {
    PoolRehearsal.play();
    pool = new BodyPool(count);
    handles = new long[count];
  }

  @Override
  public void add(int key, float seed) {
    handles[key] = pool.allocateOrThrow(new Body(seed, 1, 2, 3, seed, 4)).bits();
  }

  @Override
  public void remove(int key) {
    pool.free(new BodyHandle(handles[key]));
  }

  @Override
  public void sweep() {
    for (var body : pool) {
      body.setX(body.x() + body.vx() * STEP);
      body.setY(body.y() + body.vy() * STEP);
      body.setZ(body.z() + body.vz() * STEP);
    }
  }

  @Override
  public void aimAt(int[] keys) {
    targets = Arrays.stream(keys).mapToLong(key -> handles[key]).toArray();
  }

  @Override
  public int sumOfX(int from, int to) {
    int sum = 0;
    for (int i = from; i < to; i++) {
      sum += Float.floatToRawIntBits(pool.get(new BodyHandle(targets[i])).x());
    }
    return sum;
  }

  @Override
  public long digestOf(int key) {
    BodyRef body = pool.get(new BodyHandle(handles[key]));
    return Bodies.digest(body.x(), body.y(), body.z(), body.vx(), body.vy(), body.vz());
  }
}
