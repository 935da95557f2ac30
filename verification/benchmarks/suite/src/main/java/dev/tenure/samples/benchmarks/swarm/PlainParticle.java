package dev.tenure.samples.benchmarks.swarm;

import java.util.Random;
import org.jspecify.annotations.Nullable;

/** A particle as an object. */
final class PlainParticle {
  final int seat;
  final @Nullable PlainHive target;
  float x;
  float y;
  float vx;
  float vy;
  float life;
  float rangeSquared;

  PlainParticle(PlainHive home, Random random) {
    seat = home.seat;
    target = home.prey;
    x = home.x;
    y = home.y;
    double angle = random.nextDouble() * Math.TAU;
    float speed = 0.2f + random.nextFloat();
    vx = (float) Math.cos(angle) * speed;
    vy = (float) Math.sin(angle) * speed;
    life = 1 + 4 * random.nextFloat();
  }

  void fly(float[] wind, float seconds) {
    int cell = PlainWind.indexAt(x, y);
    float ax = 2.5f * (wind[cell] - vx);
    float ay = 2.5f * (wind[cell + 1] - vy);
    float targetX = Float.POSITIVE_INFINITY;
    float targetY = Float.POSITIVE_INFINITY;
    if (target != null && !target.fallen) {
      targetX = target.x;
      targetY = target.y;
      float pull = 2.2f / (float) Math.sqrt(squared(targetX - x, targetY - y) + 1e-4f);
      ax += (targetX - x) * pull;
      ay += (targetY - y) * pull;
    }
    vx += ax * seconds;
    vy += ay * seconds;
    x += vx * seconds;
    y += vy * seconds;
    rangeSquared = squared(targetX - x, targetY - y);
  }

  /** Ages, strikes a target that is in reach, and says whether the particle is spent. */
  boolean fight(float seconds, float damage) {
    life -= seconds;
    if (rangeSquared < 0.05f * 0.05f && target != null) {
      target.health -= damage;
      life = 0;
    }
    return life <= 0;
  }

  private static float squared(float dx, float dy) {
    return dx * dx + dy * dy;
  }
}
