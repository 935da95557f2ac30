package dev.tenure.samples.benchmarks.pools;

/** Hand-written columns with no handles and no checks: a key is a position. */
final class ColumnBodies implements Bodies {
  private final float[] x;
  private final float[] y;
  private final float[] z;
  private final float[] vx;
  private final float[] vy;
  private final float[] vz;

  ColumnBodies(int count) {
    x = new float[count];
    y = new float[count];
    z = new float[count];
    vx = new float[count];
    vy = new float[count];
    vz = new float[count];
  }

  @Override
  public void add(int key, float seed) {
    x[key] = seed;
    y[key] = 1;
    z[key] = 2;
    vx[key] = 3;
    vy[key] = seed;
    vz[key] = 4;
  }

  @Override
  public void remove(int key) {}

  @Override
  public void sweep() {
    for (int i = 0; i < x.length; i++) {
      x[i] += vx[i] * STEP;
      y[i] += vy[i] * STEP;
      z[i] += vz[i] * STEP;
    }
  }

  @Override
  public long digestOf(int key) {
    return Bodies.digest(x[key], y[key], z[key], vx[key], vy[key], vz[key]);
  }

  float xAt(int position) {
    return x[position];
  }

  void move(int from, int to) {
    x[to] = x[from];
    y[to] = y[from];
    z[to] = z[from];
    vx[to] = vx[from];
    vy[to] = vy[from];
    vz[to] = vz[from];
  }
}
