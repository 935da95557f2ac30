package dev.tenure.samples.benchmarks.pools;

import dev.tenure.pool.Pooled;
import dev.tenure.pool.Resettable;
import java.util.SplittableRandom;

/**
 * A small game that runs before Tenure is timed, so that the JIT has seen what a game would show
 * it: four pooled types, many loops over each, frees inside loops, stale handles and full pools.
 */
final class PoolRehearsal {
  @Pooled
  record Spark(float life, int colour) {}

  @Pooled
  record Missile(float fuel, BodyHandle target, String name) {}

  @Pooled
  static final class Sound implements Resettable {
    int age;

    @Override
    public void reset() {
      age = 0;
    }
  }

  private static final int FRAMES = 300;

  private final BodyPool bodies = new BodyPool();
  private final BodyPool.Cursor cursor = bodies.cursor();
  private final PoolRehearsalSparkPool sparks = new PoolRehearsalSparkPool();
  private final PoolRehearsalMissilePool missiles = new PoolRehearsalMissilePool(64);
  private final PoolRehearsalSoundPool sounds = new PoolRehearsalSoundPool(64);
  private final SplittableRandom random = new SplittableRandom(1);

  private PoolRehearsal() {}

  static void play() {
    PoolRehearsal game = new PoolRehearsal();
    for (int frame = 0; frame < FRAMES; frame++) {
      game.spawn();
      game.fall();
      game.land();
      game.hunt();
      game.fade();
    }
  }

  private void spawn() {
    for (int i = 0; i < 100; i++) {
      BodyHandle body = bodies.allocate(new Body(0, random.nextInt(100), 0, 1, 0, 1));
      missiles.allocate(new Missile(random.nextInt(30), body, "missile"));
      sparks.allocate(new Spark(random.nextInt(20), i));
      BodyHandle blank = bodies.allocate();
      bodies.freeLater(blank);
    }
    bodies.flushFrees();
    if (sounds.allocate().isNull()) {
      sounds.clear();
    }
  }

  private void fall() {
    for (var body : bodies) {
      body.setVy(body.vy() - 1);
    }
    for (int i = 0; i < bodies.size(); i++) {
      BodyRef body = bodies.at(i);
      body.setY(body.y() + body.vy());
    }
  }

  private void land() {
    for (var body : bodies) {
      if (body.y() < 0) {
        bodies.free(body.toHandle());
      }
    }
    for (var body : cursor) {
      body.setX(body.x() + body.vx());
      if (body.x() > 10) {
        cursor.free();
      }
    }
  }

  private void hunt() {
    for (var missile : missiles) {
      missile.setFuel(missile.fuel() - 1);
      BodyRef target = bodies.find(missile.target());
      if (target != null) {
        target.setVx(target.vx() + 1);
      }
      if (missile.fuel() < 0) {
        bodies.free(missile.target());
        missiles.free(missile.toHandle());
      }
    }
  }

  private void fade() {
    for (var spark : sparks) {
      spark.setLife(spark.life() - 1);
    }
    sparks.removeIf(spark -> spark.life() < 0);
    for (Sound sound : sounds) {
      sound.age++;
    }
    sounds.removeIf(sound -> sound.age > 70);
  }
}
