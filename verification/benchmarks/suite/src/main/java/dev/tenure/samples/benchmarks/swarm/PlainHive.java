package dev.tenure.samples.benchmarks.swarm;

import dev.tenure.samples.swarm.world.Trail;
import org.jspecify.annotations.Nullable;

/** A hive as an object. Those who point at it learn of its fall from a flag. */
final class PlainHive {
  final int seat;
  final float[] trailX = new float[Trail.POINTS];
  final float[] trailY = new float[Trail.POINTS];
  float x;
  float y;
  float health = 1;
  boolean fallen;
  @Nullable PlainHive prey;

  PlainHive(int seat) {
    this.seat = seat;
  }

  void pullTrail() {
    trailX[0] = x;
    trailY[0] = y;
    for (int point = 1; point < Trail.POINTS; point++) {
      trailX[point] += (trailX[point - 1] - trailX[point]) * 0.25f;
      trailY[point] += (trailY[point - 1] - trailY[point]) * 0.25f;
    }
  }
}
