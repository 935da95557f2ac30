package dev.tenure.samples.swarm.wind;

import dev.tenure.memory.RingProducer;
import java.lang.foreign.MemorySegment;
import java.util.concurrent.locks.LockSupport;

/** The simulation thread. It runs ahead of the game for as many steps as the ring holds. */
final class Simulation implements Runnable {
  private final RingProducer ring;
  private final Vortices vortices;

  Simulation(RingProducer ring, long seed) {
    this.ring = ring;
    vortices = new Vortices(seed);
  }

  @Override
  public void run() {
    while (!Thread.currentThread().isInterrupted()) {
      if (!produce()) {
        LockSupport.park();
      }
    }
  }

  private boolean produce() {
    MemorySegment grid = ring.allocate(Grid.BYTES);
    if (grid == null) {
      return false;
    }
    vortices.step(grid);
    ring.publish();
    return true;
  }
}
