package app;

import dev.tenure.pool.Pooled;
import lib.Point;

@Pooled(capacity = Sizes.MAX)
record Bullet(Point position) {}
