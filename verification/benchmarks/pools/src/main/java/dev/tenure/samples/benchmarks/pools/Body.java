package dev.tenure.samples.benchmarks.pools;

import dev.tenure.pool.Pooled;

/** The object of every pool row. */
@Pooled
record Body(float x, float y, float z, float vx, float vy, float vz) {}
