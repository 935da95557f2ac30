package com.example.shooter;

/** Moves the bullets, and frees those that leave the arena. */
final class Ballistics {
  private static final float RANGE = 400;

  private Ballistics() {}

  static void step(BulletPool bullets, float seconds) {
    for (BulletRef bullet : bullets) {
      bullet.setPositionX(bullet.positionX() + bullet.velocityX() * seconds);
      bullet.setPositionY(bullet.positionY() + bullet.velocityY() * seconds);
      if (Math.hypot(bullet.positionX(), bullet.positionY()) > RANGE) {
        bullets.free(bullet.toHandle());
      }
    }
  }
}
