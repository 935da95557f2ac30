package dev.tenure.samples.benchmarks.pools;

import com.badlogic.gdx.utils.Pool;

/** A libGDX pool and a plain array. Nothing is reset, and a free searches for nothing. */
final class GdxBodies implements Bodies {
  private static final class PlainPool extends Pool<PlainBody> {
    PlainPool(int count) {
      super(count);
    }

    @Override
    protected PlainBody newObject() {
      return new PlainBody();
    }

    @Override
    protected void reset(PlainBody body) {}
  }

  private final PlainPool pool;
  private final PlainBody[] live;

  GdxBodies(int count) {
    pool = new PlainPool(count);
    live = new PlainBody[count];
  }

  @Override
  public void add(int key, float seed) {
    live[key] = pool.obtain().set(seed);
  }

  @Override
  public void remove(int key) {
    pool.free(live[key]);
  }

  @Override
  public void sweep() {
    for (PlainBody body : live) {
      body.move();
    }
  }

  @Override
  public long digestOf(int key) {
    return live[key].digest();
  }
}
