package dev.tenure.samples.swarm.world;

import dev.tenure.pool.Pooled;

/**
 * The numbers of a match that are in no other pool. A pool of one gives them a versioned save.
 *
 * @param particleCapacity the size of the particle pool, which decides how much a hit hurts
 */
@Pooled(capacity = 1)
record Progress(int particleCapacity, long seed, long frame, int fallen, int wins, int losses) {}
