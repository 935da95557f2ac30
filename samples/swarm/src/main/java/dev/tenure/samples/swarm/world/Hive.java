package dev.tenure.samples.swarm.world;

import dev.tenure.pool.Inline;
import dev.tenure.pool.Pooled;

/**
 * The source of a swarm.
 *
 * @param seat its place around the field, which gives its colour; the player has seat 0
 * @param health 1 when new; it falls at 0
 * @param prey the hive that it sends its particles at
 * @param trail where it has been, the newest point first; inline, so that a snapshot has its own
 */
@Pooled(capacity = World.SEATS)
@SuppressWarnings("ArrayRecordComponent")
public record Hive(
    float x,
    float y,
    int seat,
    float health,
    HiveHandle prey,
    @Inline(Trail.POINTS) Trail.Point[] trail) {}
