package dev.tenure.samples.swarm.world;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/** A copy of a {@link World} at one moment, to roll back to or to save. */
public final class Snapshot {
  final ParticlePool particles;
  final HivePool hives = new HivePool();
  final ProgressPool.Cursor progress;

  private final ProgressPool progressPool = new ProgressPool();

  Snapshot(int particleCapacity) {
    particles = new ParticlePool(particleCapacity);
    progress = progressPool.cursor();
    progress.allocateOrThrow().setParticleCapacity(particleCapacity);
  }

  /**
   * Reads what {@link #writeTo} wrote.
   *
   * @throws IOException if the data is damaged, or is of a match with another number of particles
   */
  public static Snapshot read(DataInput in, int particleCapacity) throws IOException {
    Snapshot read = new Snapshot(particleCapacity);
    read.progressPool.readFrom(in);
    int saved = read.progressPool.size() == 1 ? read.progress.at(0).particleCapacity() : 0;
    if (saved != particleCapacity) {
      throw new IOException("it is a match of " + saved + " particles, not " + particleCapacity);
    }
    read.hives.readFrom(in);
    read.particles.readFrom(in);
    if (read.hives.capacity() != World.SEATS || read.particles.capacity() != particleCapacity) {
      throw new IOException("it has more hives or particles than fit the match");
    }
    return read;
  }

  /** Writes the three pools, one after another. */
  public void writeTo(DataOutput out) throws IOException {
    progressPool.writeTo(out);
    hives.writeTo(out);
    particles.writeTo(out);
  }
}
