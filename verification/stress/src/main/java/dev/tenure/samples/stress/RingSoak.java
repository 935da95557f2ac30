package dev.tenure.samples.stress;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_LONG_UNALIGNED;

import dev.tenure.memory.RingAllocator;
import dev.tenure.memory.RingAllocator.Metrics;
import dev.tenure.memory.RingConsumer;
import dev.tenure.memory.RingProducer;
import java.lang.foreign.MemorySegment;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;

/**
 * Sends records of mixed sizes, alignments and batches from one thread to another. Every byte
 * follows from the record's number, so a lost, repeated or damaged record fails at once. Each side
 * also sums what it saw.
 */
public final class RingSoak {
  private static final int CAPACITY = 1 << 20;

  private record Totals(long bytes, long checksum) {}

  private RingSoak() {}

  /** Takes the number of records. */
  public static void main(String[] args) {
    if (args.length != 1 || !args[0].matches("\\d{1,18}")) {
      System.err.println("Usage: RingSoak NUMBER_OF_RECORDS");
      System.exit(2);
    }
    long records = Long.parseLong(args[0]);
    long start = System.nanoTime();
    try (var ring = new RingAllocator(CAPACITY)) {
      var sending =
          CompletableFuture.supplyAsync(
              () -> send(ring.producer(), records), Thread.ofPlatform().daemon()::start);
      Totals received = receive(ring.consumer(), records, sending);
      Totals sent = sending.join();
      if (!received.equals(sent)
          || !ring.metrics().equals(new Metrics(records, records, sent.bytes(), 0))) {
        throw new AssertionError("Sent " + sent + ", got " + received + ", " + ring.metrics());
      }
      System.out.printf(
          "%,d records (%,d bytes, checksum %016x) arrived whole and in order in %d s%n",
          records,
          sent.bytes(),
          sent.checksum(),
          Duration.ofNanos(System.nanoTime() - start).toSeconds());
    }
  }

  private static Totals send(RingProducer producer, long records) {
    long bytes = 0;
    long checksum = 0;
    for (long number = 0; number < records; number++) {
      long key = keyOf(number);
      long size = sizeOf(key);
      MemorySegment slot;
      for (int tries = 0; (slot = producer.allocate(size, alignmentOf(key))) == null; tries++) {
        // The unpublished batch may be what fills the ring.
        producer.publish();
        pause(tries);
      }
      long at = 0;
      for (; at + 8 <= size; at += 8) {
        slot.set(JAVA_LONG_UNALIGNED, at, key + at);
        checksum = 31 * checksum + key + at;
      }
      for (; at < size; at++) {
        slot.set(JAVA_BYTE, at, (byte) (key + at));
        checksum = 31 * checksum + (byte) (key + at);
      }
      bytes += size;
      if ((key >>> 60) != 0) {
        producer.publish();
      }
    }
    producer.publish();
    return new Totals(bytes, checksum);
  }

  private static Totals receive(
      RingConsumer consumer, long records, CompletableFuture<Totals> sending) {
    long bytes = 0;
    long checksum = 0;
    for (long number = 0; number < records; number++) {
      long key = keyOf(number);
      MemorySegment slot;
      for (int tries = 0; (slot = consumer.peek()) == null; tries++) {
        require(!sending.isDone() || consumer.peek() != null, number, "never came");
        pause(tries);
      }
      long size = slot.byteSize();
      require(size == sizeOf(key), number, "has the wrong size");
      require((slot.address() & (alignmentOf(key) - 1)) == 0, number, "is misaligned");
      long at = 0;
      for (; at + 8 <= size; at += 8) {
        long word = slot.get(JAVA_LONG_UNALIGNED, at);
        require(word == key + at, number, "is damaged");
        checksum = 31 * checksum + word;
      }
      for (; at < size; at++) {
        byte last = slot.get(JAVA_BYTE, at);
        require(last == (byte) (key + at), number, "is damaged");
        checksum = 31 * checksum + last;
      }
      bytes += size;
      consumer.free();
    }
    return new Totals(bytes, checksum);
  }

  private static long keyOf(long number) {
    long mixed = (number + 1) * 0x9E3779B97F4A7C15L;
    mixed = (mixed ^ (mixed >>> 31)) * 0x9E3779B97F4A7C15L;
    return mixed ^ (mixed >>> 29);
  }

  /** Mostly 0 to 127 bytes; one in 65,536 is of any size up to the largest. */
  private static long sizeOf(long key) {
    return (key & 0xFFFF) == 0 ? (key >>> 16) % (CAPACITY / 2 + 1) : (key >>> 16) & 127;
  }

  private static long alignmentOf(long key) {
    return 1L << ((key >>> 40) & 7);
  }

  private static void pause(int tries) {
    if (tries < 200) {
      Thread.onSpinWait();
    } else {
      LockSupport.parkNanos(50_000);
    }
  }

  private static void require(boolean holds, long number, String otherwise) {
    if (!holds) {
      throw new AssertionError("Record " + number + " " + otherwise);
    }
  }
}
