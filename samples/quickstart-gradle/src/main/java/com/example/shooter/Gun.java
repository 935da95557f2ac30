package com.example.shooter;

import com.badlogic.gdx.math.Vector2;

/** Fires from the origin, and turns a little after each shot. */
final class Gun {
  private final Scratch scratch = new Scratch();
  private float degrees;

  void fire(BulletPool bullets) {
    Vector2 velocity = scratch.towards(degrees);
    scratch.scale(velocity, 300);
    bullets.allocate(new Bullet(Vector2.Zero, velocity));
    scratch.release(velocity);
    degrees += 7;
  }
}
