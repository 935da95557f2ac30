package dev.tenure.memory;

import dev.tenure.lifetime.Metered;
import dev.tenure.lifetime.internal.ThreadGuard;
import dev.tenure.memory.RingCursor.Snapshot;
import dev.tenure.memory.internal.OwnedMemory;
import dev.tenure.memory.internal.Sizes;
import java.util.Objects;

/**
 * A lock-free queue of records of any size, written and read in place by one producer thread and
 * one consumer thread.
 *
 * <p>Any thread may read the figures, which count published records only. {@link #reset} and {@link
 * #close} need both ends to be idle.
 */
public final class RingAllocator implements Metered, AutoCloseable {
  private static final int DEFAULT_CAPACITY = 1 << 20;
  private static final int MIN_CAPACITY = 32;

  /**
   * A ring's figures. The totals never fall, and there are never more frees than allocations.
   *
   * @param totalAllocations the records published
   * @param totalFrees the records freed, or dropped by a reset
   * @param totalBytesAllocated the payload bytes of the records published
   * @param currentUsed the bytes that records in the ring take up, with headers and padding
   */
  public record Metrics(
      long totalAllocations, long totalFrees, long totalBytesAllocated, long currentUsed) {}

  private final OwnedMemory owned;
  private final RingMemory memory;
  private final RingCursor tail;
  private final RingCursor head;
  private final RingProducer producer;
  private final RingConsumer consumer;
  private volatile String name = "RingAllocator";

  /** Creates a ring of 1 MiB. */
  public RingAllocator() {
    this(DEFAULT_CAPACITY);
  }

  /**
   * Creates a ring of {@code capacity} bytes. A record takes 8 bytes more than its size, plus
   * padding.
   *
   * @throws IllegalArgumentException unless the capacity is a power of two and at least 32
   */
  public RingAllocator(int capacity) {
    if (capacity < MIN_CAPACITY || Integer.bitCount(capacity) != 1) {
      throw new IllegalArgumentException(
          "capacity must be a power of two and at least " + MIN_CAPACITY + ", but is " + capacity);
    }
    owned = OwnedMemory.allocate(capacity);
    memory = new RingMemory(owned.segment(), capacity);
    tail = RingCursor.ofProducer(capacity);
    head = RingCursor.ofConsumer(capacity);
    producer = new RingProducer(memory, tail, head);
    consumer = new RingConsumer(memory, head, tail);
  }

  /** The writing end. It is the same object on every call. */
  public RingProducer producer() {
    return producer;
  }

  /** The reading end. It is the same object on every call. */
  public RingConsumer consumer() {
    return consumer;
  }

  /** The size that this ring was created with. */
  public int capacity() {
    return memory.capacity();
  }

  /**
   * The largest record: half the capacity. One of up to this size, aligned to 16 or less, always
   * fits a drained ring.
   */
  public int maxRecordSize() {
    return memory.maxRecordSize();
  }

  /** The bytes that published records take up, with headers and padding. */
  public long usedBytes() {
    long freed = head.positionAcquire();
    return distance(freed, tail.positionAcquire());
  }

  /** The capacity less {@link #usedBytes}. */
  public long freeBytes() {
    return capacity() - usedBytes();
  }

  /** Whether every published record has been freed. */
  public boolean isEmpty() {
    return usedBytes() == 0;
  }

  /** Reads the figures without holding up either end. */
  public Metrics metrics() {
    Snapshot freed = head.snapshot();
    Snapshot published = tail.snapshot();
    return new Metrics(
        published.records(),
        freed.records(),
        published.bytes(),
        distance(freed.position(), published.position()));
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public void setName(String name) {
    this.name = Objects.requireNonNull(name, "name");
    producer.name = "The producer of " + name;
    consumer.name = "The consumer of " + name;
  }

  @Override
  public String unit() {
    return "bytes";
  }

  @Override
  public long inUse() {
    return usedBytes();
  }

  @Override
  public long limit() {
    return capacity();
  }

  /** The most bytes that records have taken up, published or not. */
  @Override
  public long peak() {
    return tail.peakOpaque();
  }

  /** The requests that were refused. A producer that spins on a full ring counts each try. */
  @Override
  public long refusals() {
    return tail.refusalsOpaque();
  }

  /** Drops every record, published or not. The totals of {@link #metrics} carry on. */
  public void reset() {
    tail.requireOpen();
    reclaimAll(this::restart);
  }

  /** Releases the memory. Records and both ends throw from then on. Closing again does nothing. */
  @Override
  public void close() {
    reclaimAll(this::release);
  }

  @Override
  public String toString() {
    return name + "[" + usedBytes() + " of " + capacity() + " bytes used]";
  }

  /** The head is read first, so it is never ahead; but both may have moved on between the reads. */
  private long distance(long headPosition, long tailPosition) {
    return Math.min(tailPosition - headPosition, capacity());
  }

  private void restart() {
    Snapshot published = tail.snapshot();
    long nextLap = published.position() + Sizes.padding(published.position(), capacity());
    Snapshot drained = new Snapshot(nextLap, published.records(), published.bytes());
    tail.restart(drained);
    head.restart(drained);
  }

  private void release() {
    owned.close();
    tail.markClosed();
    head.markClosed();
  }

  private void reclaimAll(Runnable then) {
    ThreadGuard.enter(producer.guard, producer.name);
    try {
      ThreadGuard.enter(consumer.guard, consumer.name);
      try {
        // Asked first, so that a refusal leaves the producer's loans alone too.
        consumer.loans.requireNotHeldElsewhere();
        producer.loans.reclaim();
        consumer.loans.reclaim();
        then.run();
      } finally {
        ThreadGuard.exit(consumer.guard);
      }
    } finally {
      ThreadGuard.exit(producer.guard);
    }
  }
}
