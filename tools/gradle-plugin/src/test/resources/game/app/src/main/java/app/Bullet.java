package app;

import dev.tenure.pool.Pooled;
import lib.Point;

@Pooled
record Bullet(Point position) {}
