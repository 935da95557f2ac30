package dev.tenure.samples.swarm.world;

import dev.tenure.pool.Pooled;

/**
 * One member of a swarm.
 *
 * @param life the seconds that it has left
 * @param seat the seat of the hive that sent it
 * @param target the hive that it hunts, which may fall before it arrives
 * @param rangeSquared the square of the distance to its target, or infinity if that has fallen
 */
@Pooled(capacity = 100_000)
public record Particle(
    float x,
    float y,
    float vx,
    float vy,
    float life,
    int seat,
    HiveHandle target,
    float rangeSquared) {}
