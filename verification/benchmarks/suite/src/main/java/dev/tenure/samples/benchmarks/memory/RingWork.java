package dev.tenure.samples.benchmarks.memory;

import dev.tenure.samples.benchmarks.harness.Scene;
import dev.tenure.samples.benchmarks.harness.Workload;

/** One operation takes a record from this thread to another, which reads all of it. */
abstract class RingWork implements Workload {
  static final int CAPACITY = 1 << 20;
  private static final int PAUSES = 16;

  private final int batch;
  private final Thread reader = Thread.ofPlatform().daemon().unstarted(this::read);
  private volatile long ordered;
  private volatile long received;
  private volatile long sum;
  private volatile boolean closed;

  RingWork(Scene scene) {
    batch = scene.batch();
  }

  /** Publishes the records (i, i + 1, i + 2) for each i below the count, each alone. */
  abstract void send(int count);

  /** Waits for this many records, and returns the sum of their {@link #digest}s. */
  abstract long receive(int count);

  /** What both rings do when full or empty. Polling harder only takes cache lines from the peer. */
  static void idle() {
    for (int i = 0; i < PAUSES; i++) {
      Thread.onSpinWait();
    }
  }

  static long digest(long sequence, long time, long value) {
    return sequence + 2 * time + 4 * value;
  }

  @Override
  @SuppressWarnings("NonAtomicVolatileUpdate") // Each field has one writer.
  public final void run() {
    if (ordered++ == 0) {
      reader.start();
    }
    send(batch);
    while (received != ordered) {
      Thread.onSpinWait();
    }
  }

  @SuppressWarnings("NonAtomicVolatileUpdate") // Each field has one writer.
  private void read() {
    while (!closed) {
      if (received == ordered) {
        Thread.onSpinWait();
      } else {
        sum += receive(batch);
        received++;
      }
    }
  }

  @Override
  public final long checksum() {
    return sum;
  }

  @Override
  public void close() {
    closed = true;
  }
}
