package com.example.shooter;

import com.badlogic.gdx.math.Vector2;
import dev.tenure.pool.Pooled;

/** The processor generates BulletPool from this, and flattens each vector into two columns. */
@Pooled(capacity = 256)
record Bullet(Vector2 position, Vector2 velocity) {}
