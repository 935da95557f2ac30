package dev.tenure.samples.swarm.wind;

import dev.tenure.engine.EngineContext;
import dev.tenure.engine.Subsystem;
import dev.tenure.heap.Heap;
import dev.tenure.memory.MemoryBlock;
import dev.tenure.memory.MemoryCursor;
import dev.tenure.memory.RingAllocator;
import dev.tenure.memory.RingConsumer;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.concurrent.locks.LockSupport;

/** The wind of this frame. It depends on the seed and the frame alone, so a match can go back. */
public final class Wind implements Subsystem {
  private static final long NANOS_BETWEEN_LOOKS = 50_000;

  private final RingAllocator ring = new RingAllocator(256 * 1024);
  private final MemoryCursor records = new MemoryCursor();
  private final Simulation simulation;
  private final Thread thread;
  private final Heap heap;
  private final MemorySegment grid;
  private long seed;
  private long frame;

  /** Creates still air, in a block of the heap. */
  public Wind(Heap heap, long seed) {
    this.heap = heap;
    this.seed = seed;
    grid = heap.allocateOrThrow(Grid.BYTES).fill((byte) 0);
    simulation = new Simulation(ring.producer(), seed);
    thread = Thread.ofPlatform().name("wind").daemon().unstarted(simulation);
  }

  @Override
  public void initialize(EngineContext context) {
    thread.start();
  }

  /** The place of a point, for {@link #sample}. */
  public static int cellAt(float x, float y) {
    return Grid.cellAt(x, y);
  }

  /** Gives for each of some cells how fast its air moves to the right, and up. */
  public void sample(int[] cells, int count, float[] right, float[] up) {
    for (int i = 0; i < count; i++) {
      long at = Grid.offsetOf(cells[i]);
      right[i] = grid.get(ValueLayout.JAVA_FLOAT_UNALIGNED, at);
      up[i] = grid.get(ValueLayout.JAVA_FLOAT_UNALIGNED, at + Float.BYTES);
    }
  }

  /** How many steps have come over the ring. */
  public long steps() {
    return ring.metrics().totalFrees();
  }

  /** Takes the wind of a frame, and waits for it if the simulation is behind or elsewhere. */
  void moveTo(long newSeed, long newFrame) {
    if (newSeed != seed || newFrame != frame + 1) {
      simulation.restart(newSeed, newFrame);
    }
    seed = newSeed;
    frame = newFrame;
    while (!receive()) {
      if (!thread.isAlive()) {
        throw new IllegalStateException("The wind's simulation thread is not running");
      }
      LockSupport.parkNanos(NANOS_BETWEEN_LOOKS);
    }
  }

  /** Drops the records that were made for other frames, up to the one that is wanted. */
  private boolean receive() {
    RingConsumer consumer = ring.consumer();
    MemoryBlock record;
    while ((record = consumer.peek(records)) != null) {
      boolean wanted =
          record.getLong(Simulation.SEED_AT) == seed
              && record.getLong(Simulation.FRAME_AT) == frame;
      if (wanted) {
        // Keeping the record instead of copying it would be a BorrowEscapes error.
        record.copyTo(0, grid, 0, Grid.BYTES);
      }
      consumer.free();
      LockSupport.unpark(thread);
      if (wanted) {
        return true;
      }
    }
    return false;
  }

  @Override
  public void shutdown() {
    thread.interrupt();
    try {
      thread.join();
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
    } finally {
      ring.close();
      heap.free(grid);
    }
  }
}
