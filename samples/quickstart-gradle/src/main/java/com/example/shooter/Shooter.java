package com.example.shooter;

import com.badlogic.gdx.ApplicationAdapter;

/** The game, as a libGDX backend would drive it. */
final class Shooter extends ApplicationAdapter {
  private final BulletPool bullets = new BulletPool();
  private final Gun gun = new Gun();

  @Override
  public void render() {
    gun.fire(bullets);
    Ballistics.step(bullets, 1f / 60);
  }

  int bulletsInFlight() {
    return bullets.size();
  }
}
