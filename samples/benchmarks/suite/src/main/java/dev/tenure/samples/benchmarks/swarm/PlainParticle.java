package dev.tenure.samples.benchmarks.swarm;

import java.util.SplittableRandom;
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

  PlainParticle(PlainHive home, SplittableRandom random) {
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
    if (target != null && !target.fallen) {
      float dx = target.x - x;
      float dy = target.y - y;
      float pull = 2.2f / (float) Math.sqrt(dx * dx + dy * dy + 1e-4f);
      ax += dx * pull;
      ay += dy * pull;
    }
    vx += ax * seconds;
    vy += ay * seconds;
    x += vx * seconds;
    y += vy * seconds;
  }

  /** Ages, strikes a target that is in reach, and says whether the particle is spent. */
  boolean fight(float seconds, float damage) {
    life -= seconds;
    if (target != null && !target.fallen) {
      float dx = target.x - x;
      float dy = target.y - y;
      if (dx * dx + dy * dy < 0.05f * 0.05f) {
        target.health -= damage;
        life = 0;
      }
    }
    return life <= 0;
  }
}
