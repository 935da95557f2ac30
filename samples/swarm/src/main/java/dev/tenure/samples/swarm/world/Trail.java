package dev.tenure.samples.swarm.world;

/** The points that a hive drags along behind it. */
public final class Trail {
  /** How many points a trail has. */
  public static final int POINTS = 24;

  private static final float PULL = 0.25f;

  /** A place on the field. */
  public record Point(float x, float y) {}

  private Trail() {}

  /** Puts the first point on the hive, and pulls each later one towards the one before it. */
  public static void follow(HiveRef hive) {
    float x = hive.x();
    float y = hive.y();
    for (int point = 0; point < POINTS; point++) {
      float pull = point == 0 ? 1 : PULL;
      x = hive.trailX(point) + (x - hive.trailX(point)) * pull;
      y = hive.trailY(point) + (y - hive.trailY(point)) * pull;
      hive.setTrailX(point, x);
      hive.setTrailY(point, y);
    }
  }
}
