package dev.tenure.samples.swarm.world;

import dev.tenure.pool.Pooled;
import java.lang.foreign.MemorySegment;

/**
 * The source of a swarm.
 *
 * @param seat its place around the field, which gives its colour; the player has seat 0
 * @param health 1 when new; it falls at 0
 * @param prey the hive that it sends its particles at
 * @param trail where it has been: a heap block in the layout of {@link Trail}
 */
@Pooled(capacity = World.SEATS)
public record Hive(
    float x, float y, int seat, float health, HiveHandle prey, MemorySegment trail) {}
