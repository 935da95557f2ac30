package dev.tenure.samples.swarm.world;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;

/** Reads and writes a hive's trail: pairs of floats, the newest first. */
public final class Trail {
  /** How many points a trail has. */
  public static final int POINTS = 24;

  static final long BYTES = POINTS * 2L * Float.BYTES;

  private static final float PULL = 0.25f;

  private Trail() {}

  /** The x of a point. */
  public static float x(MemorySegment trail, int point) {
    return trail.getAtIndex(ValueLayout.JAVA_FLOAT, 2L * point);
  }

  /** The y of a point. */
  public static float y(MemorySegment trail, int point) {
    return trail.getAtIndex(ValueLayout.JAVA_FLOAT, 2L * point + 1);
  }

  /** Puts the first point on the hive, and pulls each later one towards the one before it. */
  public static void follow(MemorySegment trail, float hiveX, float hiveY) {
    float x = hiveX;
    float y = hiveY;
    for (int point = 0; point < POINTS; point++) {
      float pull = point == 0 ? 1 : PULL;
      x = x(trail, point) + (x - x(trail, point)) * pull;
      y = y(trail, point) + (y - y(trail, point)) * pull;
      trail.setAtIndex(ValueLayout.JAVA_FLOAT, 2L * point, x);
      trail.setAtIndex(ValueLayout.JAVA_FLOAT, 2L * point + 1, y);
    }
  }
}
