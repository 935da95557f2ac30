package dev.tenure.samples.swarm.world;

import dev.tenure.engine.Subsystem;
import java.util.SplittableRandom;

/** The state of one match. The field is two units high, with the origin in its middle. */
public final class World implements Subsystem {
  /** How many hives can be in play. */
  public static final int SEATS = 7;

  /** The seat of the player's hive. */
  public static final int PLAYER = 0;

  /** The field's width over its height. */
  public static final float ASPECT = 16f / 9f;

  private final ParticlePool particles;
  private final HivePool hives = new HivePool();
  private final SplittableRandom random;
  private int fallen;

  /** Creates an empty field. The same seed always gives the same match. */
  public World(int particleCapacity, long seed) {
    particles = new ParticlePool(particleCapacity);
    random = new SplittableRandom(seed);
  }

  /** Every particle in flight. */
  public ParticlePool particles() {
    return particles;
  }

  /** Every hive in play. */
  public HivePool hives() {
    return hives;
  }

  /** The match's only source of chance. */
  public SplittableRandom random() {
    return random;
  }

  /** How many hives have fallen so far. */
  public int fallen() {
    return fallen;
  }

  /** Brings a hive into play at the middle of the field, from where it drifts to its seat. */
  public void found(int seat) {
    hives.allocateOrThrow(new Hive(0, 0, seat, 1, HiveHandle.NULL));
  }

  /** Takes a hive out of play. Every handle to it goes stale, so nobody needs to be told. */
  public void fell(HiveHandle hive) {
    if (hives.free(hive)) {
      fallen++;
    }
  }
}
