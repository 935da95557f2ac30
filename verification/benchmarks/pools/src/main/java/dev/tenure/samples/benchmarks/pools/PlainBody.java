package dev.tenure.samples.benchmarks.pools;

/** A body as an object, for libGDX, Ashley and Dominion. One component is their fastest layout. */
final class PlainBody implements com.badlogic.ashley.core.Component {
  private float x;
  private float y;
  private float z;
  private float vx;
  private float vy;
  private float vz;

  PlainBody set(float seed) {
    x = seed;
    y = 1;
    z = 2;
    vx = 3;
    vy = seed;
    vz = 4;
    return this;
  }

  void move() {
    x += vx * Bodies.STEP;
    y += vy * Bodies.STEP;
    z += vz * Bodies.STEP;
  }

  long digest() {
    return Bodies.digest(x, y, z, vx, vy, vz);
  }
}
