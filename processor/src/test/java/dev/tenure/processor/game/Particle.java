package dev.tenure.processor.game;

import dev.tenure.pool.Pooled;

@Pooled(capacity = 8)
record Particle(Vec3 position, int life, Kind kind, ParticleHandle parent, String name) {
  enum Kind {
    SPARK,
    SMOKE
  }

  static Particle of(int life) {
    return new Particle(
        new Vec3(life, -life, 0.5f),
        life,
        Kind.values()[life & 1],
        ParticleHandle.NULL,
        "p" + life);
  }
}
