package dev.tenure.samples.demo.lagging;

import dev.tenure.pool.Pooled;

@Pooled(capacity = 4)
record Player(float x, float speed) {}
