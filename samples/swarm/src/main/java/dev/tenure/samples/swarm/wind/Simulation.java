package dev.tenure.samples.swarm.wind;

import dev.tenure.lifetime.NoGarbage;
import dev.tenure.memory.MemoryBlock;
import dev.tenure.memory.MemoryCursor;
import dev.tenure.memory.RingProducer;
import java.util.concurrent.locks.LockSupport;

/**
 * The simulation thread. It runs ahead of the game for as many frames as the ring holds. A record
 * is a {@link Grid}, followed by the seed and the frame that it is for.
 */
final class Simulation implements Runnable {
  static final long SEED_AT = Grid.BYTES;
  static final long FRAME_AT = SEED_AT + Long.BYTES;

  private final RingProducer ring;
  private final MemoryCursor records = new MemoryCursor();
  private final Vortices vortices = new Vortices();
  private long seed;
  private long nextFrame = 1;

  Simulation(RingProducer ring, long seed) {
    this.ring = ring;
    this.seed = seed;
  }

  /** Makes the records go on from another frame. The game's thread calls this. */
  synchronized void restart(long newSeed, long frame) {
    seed = newSeed;
    nextFrame = frame;
  }

  @Override
  @NoGarbage
  public void run() {
    while (!Thread.currentThread().isInterrupted()) {
      MemoryBlock record = ring.allocate(records, FRAME_AT + Long.BYTES);
      if (record == null) {
        LockSupport.park();
      } else {
        label(record);
        vortices.blow(record.getLong(SEED_AT), record.getLong(FRAME_AT), record);
        ring.publish();
      }
    }
  }

  private synchronized void label(MemoryBlock record) {
    record.setLong(SEED_AT, seed);
    record.setLong(FRAME_AT, nextFrame++);
  }
}
