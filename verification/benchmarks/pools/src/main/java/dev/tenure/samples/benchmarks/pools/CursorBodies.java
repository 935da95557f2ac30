package dev.tenure.samples.benchmarks.pools;

import java.util.Arrays;

/** A generated pool through one cursor, which needs no JIT to make no garbage. */
final class CursorBodies implements LookUp.Source {
  private final BodyPool.Cursor cursor;
  private final long[] handles;
  private long[] targets = {};

  CursorBodies(int count) {
    PoolRehearsal.play();
    cursor = new BodyPool(count).cursor();
    handles = new long[count];
  }

  @Override
  public void add(int key, float seed) {
    var body = cursor.allocateOrThrow();
    body.setX(seed);
    body.setY(1);
    body.setZ(2);
    body.setVx(3);
    body.setVy(seed);
    body.setVz(4);
    handles[key] = body.toHandleBits();
  }

  @Override
  public void remove(int key) {
    cursor.get(handles[key]);
    cursor.free();
  }

  @Override
  public void sweep() {
    for (var body : cursor) {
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
      sum += Float.floatToRawIntBits(cursor.get(targets[i]).x());
    }
    return sum;
  }

  @Override
  public long digestOf(int key) {
    BodyRef body = cursor.get(handles[key]);
    return Bodies.digest(body.x(), body.y(), body.z(), body.vx(), body.vy(), body.vz());
  }
}
