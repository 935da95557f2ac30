package dev.tenure.samples.swarm.world;

import dev.tenure.engine.Subsystem;
import java.util.Random;
import java.util.random.RandomGenerator;

/** The state of one match. The field is two units high, with the origin in its middle. */
public final class World implements Subsystem {
  /** How many hives can be in play. */
  public static final int SEATS = 7;

  /** The field's width over its height. */
  public static final float ASPECT = 16f / 9f;

  private final ParticlePool particles;
  private final HivePool hives = new HivePool();
  private final HivePool.Cursor hive = hives.cursor();
  private final Player player = new Player();
  private final Random random = new Random();
  private long seed;
  private long frame;
  private int fallen;

  /** Creates an empty field. The same seed always gives the same match. */
  public World(int particleCapacity, long seed) {
    particles = new ParticlePool(particleCapacity);
    this.seed = seed;
  }

  /** What chance starts from in one frame of a match. So no save needs a generator's state. */
  public static long seedOf(long seed, long frame) {
    return Long.rotateLeft((seed + (frame << 20)) * 0x9E3779B97F4A7C15L, 32);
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
  public RandomGenerator random() {
    return random;
  }

  /** What picked this match. */
  public long seed() {
    return seed;
  }

  /** The number of the current frame, from 1. */
  public long frame() {
    return frame;
  }

  /** How many hives have fallen so far. */
  public int fallen() {
    return fallen;
  }

  /** Moves on to the next frame. */
  public void nextFrame() {
    random.setSeed(seedOf(seed, ++frame));
  }

  /** Brings a hive into play at the middle of the field, from where it drifts to its seat. */
  public void found(int seat) {
    HiveRef founded = hive.allocateOrThrow();
    founded.setSeat(seat);
    founded.setHealth(1);
  }

  /** Takes a hive out of play. Every handle to it goes stale, so nobody needs to be told. */
  public void fell(int position) {
    hive.at(position);
    hive.free();
    fallen++;
  }

  /** A new snapshot of this moment. */
  public Snapshot snapshot() {
    Snapshot snapshot = new Snapshot(particles.capacity());
    copyTo(snapshot);
    return snapshot;
  }

  /** Overwrites a snapshot with this moment, and makes no garbage. */
  public void copyTo(Snapshot snapshot) {
    snapshot.particles.copyFrom(particles);
    snapshot.hives.copyFrom(hives);
    ProgressRef progress = snapshot.progress.at(0);
    progress.setSeed(seed);
    progress.setFrame(frame);
    progress.setFallen(fallen);
    progress.setWins(player.wins());
    progress.setLosses(player.losses());
  }

  /** Goes back to a snapshot, and makes no garbage. The player's steering stays as it is. */
  public void copyFrom(Snapshot snapshot) {
    particles.copyFrom(snapshot.particles);
    hives.copyFrom(snapshot.hives);
    ProgressRef progress = snapshot.progress.at(0);
    seed = progress.seed();
    frame = progress.frame();
    fallen = progress.fallen();
    player.setScore(progress.wins(), progress.losses());
  }

  /** A number that is the same for two worlds with the same hives and particles. */
  public long checksum() {
    return 31 * hives.checksum() + particles.checksum();
  }
}
