package dev.tenure.samples.swarm.wind;

import dev.tenure.engine.EngineContext;
import dev.tenure.engine.Subsystem;
import dev.tenure.heap.Heap;
import dev.tenure.memory.RingAllocator;
import dev.tenure.memory.RingConsumer;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.concurrent.locks.LockSupport;

/** The wind of this frame. Each frame takes exactly one step, so a match can be repeated. */
public final class Wind implements Subsystem {
  private static final long NANOS_BETWEEN_LOOKS = 50_000;

  private final RingAllocator ring = new RingAllocator(256 * 1024);
  private final Thread simulation;
  private final Heap heap;
  private final MemorySegment grid;

  /** Creates still air, in a block of the heap. */
  public Wind(Heap heap, long seed) {
    this.heap = heap;
    grid = heap.allocateOrThrow(Grid.BYTES).fill((byte) 0);
    simulation =
        Thread.ofPlatform().name("wind").daemon().unstarted(new Simulation(ring.producer(), seed));
  }

  @Override
  public void initialize(EngineContext context) {
    simulation.start();
  }

  /** The place of a point, for {@link #x} and {@link #y}. */
  public int cellAt(float x, float y) {
    return Grid.cellAt(x, y);
  }

  /** How fast the air moves to the right. */
  public float x(int cell) {
    return grid.getAtIndex(ValueLayout.JAVA_FLOAT, 2L * cell);
  }

  /** How fast the air moves up. */
  public float y(int cell) {
    return grid.getAtIndex(ValueLayout.JAVA_FLOAT, 2L * cell + 1);
  }

  /** How many steps have come over the ring. */
  public long steps() {
    return ring.metrics().totalFrees();
  }

  /** Takes the next step, and waits for it if the simulation is behind. */
  void advance() {
    while (!receive()) {
      if (!simulation.isAlive()) {
        throw new IllegalStateException("The wind's simulation thread is not running");
      }
      LockSupport.parkNanos(NANOS_BETWEEN_LOOKS);
    }
    LockSupport.unpark(simulation);
  }

  private boolean receive() {
    RingConsumer consumer = ring.consumer();
    MemorySegment step = consumer.peek();
    if (step == null) {
      return false;
    }
    // Keeping the record instead of copying it would be a BorrowEscapes error.
    grid.copyFrom(step);
    consumer.free();
    return true;
  }

  @Override
  public void shutdown() {
    simulation.interrupt();
    try {
      simulation.join();
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
    } finally {
      ring.close();
      heap.free(grid);
    }
  }
}
