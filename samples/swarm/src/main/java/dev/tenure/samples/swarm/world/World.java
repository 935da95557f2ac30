package dev.tenure.samples.swarm.world;

import dev.tenure.engine.Subsystem;
import dev.tenure.heap.Heap;
import dev.tenure.heap.HeapStats;
import dev.tenure.heap.Heaps;
import java.lang.foreign.MemorySegment;
import java.util.SplittableRandom;

/** The state of one match. The field is two units high, with the origin in its middle. */
public final class World implements Subsystem {
  /** How many hives can be in play. */
  public static final int SEATS = 7;

  /** The field's width over its height. */
  public static final float ASPECT = 16f / 9f;

  private final ParticlePool particles;
  private final HivePool hives = new HivePool();
  private final Player player = new Player();
  private final SplittableRandom random;
  private final Heap trails;
  private int fallen;

  /** Creates an empty field. The same seed always gives the same match. */
  public World(int particleCapacity, long seed, Heap heap) {
    particles = new ParticlePool(particleCapacity);
    random = new SplittableRandom(seed);
    trails = Heaps.fixedBlocks(heap, Trail.BYTES, SEATS);
  }

  /** Every particle in flight. */
  public ParticlePool particles() {
    return particles;
  }

  /** Every hive in play. */
  public HivePool hives() {
    return hives;
  }

  /** The player's controls and score. */
  public Player player() {
    return player;
  }

  /** The match's only source of chance. */
  public SplittableRandom random() {
    return random;
  }

  /** How many hives have fallen so far. */
  public int fallen() {
    return fallen;
  }

  /** The figures of the heap that holds one trail for each hive. */
  public HeapStats trailStats() {
    return trails.stats();
  }

  /** Brings a hive into play at the middle of the field, from where it drifts to its seat. */
  public void found(int seat) {
    MemorySegment trail = trails.allocateOrThrow(Trail.BYTES).fill((byte) 0);
    hives.allocateOrThrow(new Hive(0, 0, seat, 1, HiveHandle.NULL, trail));
  }

  /** Takes a hive out of play. Every handle to it goes stale, so nobody needs to be told. */
  public void fell(HiveHandle hive) {
    trails.free(hives.get(hive).trail());
    hives.free(hive);
    fallen++;
  }

  @Override
  public void shutdown() {
    hives.clear();
    trails.close();
  }
}
