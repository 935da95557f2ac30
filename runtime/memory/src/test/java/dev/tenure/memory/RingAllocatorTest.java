package dev.tenure.memory;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenure.lifetime.ExhaustedException;
import dev.tenure.memory.RingAllocator.Metrics;
import java.lang.foreign.MemorySegment;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.Timeout.ThreadMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@SuppressWarnings("ThreadPriorityCheck") // Three threads may have to share one core.
class RingAllocatorTest {
  private final RingAllocator ring = new RingAllocator(256);
  private final RingProducer producer = ring.producer();
  private final RingConsumer consumer = ring.consumer();

  @AfterEach
  void closeRing() {
    ring.close();
  }

  @Test
  void nothingIsVisibleBeforePublish() {
    producer.allocateOrThrow(4).set(JAVA_INT, 0, 42);
    assertThat(consumer.peek()).isNull();
    assertThat(ring.metrics()).isEqualTo(new Metrics(0, 0, 0, 0));
    assertThatIllegalStateException().isThrownBy(consumer::free).withMessageContaining("empty");
    assertThatThrownBy(consumer::peekOrThrow).isInstanceOf(ExhaustedException.class);
    producer.publish();
    assertThat(consumer.peekOrThrow().toArray(JAVA_INT)).containsExactly(42);
  }

  @Test
  void anEmptyRecordIsARecordAtEveryPosition() {
    for (int i = 0; i < 100; i++) {
      producer.allocateOrThrow(0, 1);
      producer.publish();
      assertThat(ring.isEmpty()).isFalse();
      assertThat(consumer.peekOrThrow().byteSize()).isZero();
      consumer.free();
      assertThat(consumer.peek()).isNull();
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {32, 64, 256})
  void theLargestRecordFitsADrainedRingWhereverTheCursorsStand(int capacity) {
    try (var drained = new RingAllocator(capacity)) {
      for (int position = 0; position < capacity; position += 8) {
        for (int alignment = 1; alignment <= drained.maxRecordSize(); alignment *= 2) {
          drained.reset();
          for (int i = 0; i < position; i += 8) {
            passThrough(drained, 0, 1);
          }
          passThrough(drained, drained.maxRecordSize(), alignment);
        }
      }
    }
  }

  @Test
  void sizesThatCanNeverFitAreRefused() {
    assertThat(producer.allocate(Long.MAX_VALUE)).isNull();
    assertThat(producer.allocate(1L << 32)).isNull();
    assertThat(producer.allocate(8, 1L << 62)).isNull();
    assertThatThrownBy(() -> producer.allocateOrThrow(129))
        .isInstanceOf(ExhaustedException.class)
        .hasMessageContainingAll("RingProducer", "129", "256", "128");
    producer.publish();
    assertThat(ring.isEmpty()).isTrue();
  }

  @ParameterizedTest
  @ValueSource(ints = {0, -64, 16, 1000, Integer.MIN_VALUE})
  void aBadCapacityIsQuoted(int capacity) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new RingAllocator(capacity))
        .withMessageEndingWith("is " + capacity);
  }

  @Test
  void everythingThrowsAfterClose() {
    producer.allocateOrThrow(4);
    producer.publish();
    MemorySegment peeked = consumer.peekOrThrow();
    MemorySegment pending = producer.allocateOrThrow(4);
    ring.close();
    assertThatIllegalStateException().isThrownBy(() -> peeked.get(JAVA_INT, 0));
    assertThatIllegalStateException().isThrownBy(() -> pending.get(JAVA_INT, 0));
    assertThatIllegalStateException()
        .isThrownBy(() -> producer.allocate(1000))
        .withMessage("RingAllocator is closed");
    assertThatIllegalStateException().isThrownBy(producer::publish);
    assertThatIllegalStateException().isThrownBy(consumer::peek);
    assertThatIllegalStateException().isThrownBy(ring::reset);
  }

  @Test
  void aRingThatHasBeenFullStillRefusesALargeRecordAndThrowsAfterClose() {
    while (producer.allocate(8, 8) != null) {
      producer.publish();
    }
    ring.reset();
    producer.allocateOrThrow(8, 8);
    assertThat(producer.allocate(129, 8)).isNull();
    ring.close();
    assertThatIllegalStateException()
        .isThrownBy(() -> producer.allocate(8, 8))
        .withMessage("RingAllocator is closed");
  }

  @Test
  @Timeout(value = 120, threadMode = ThreadMode.SEPARATE_THREAD)
  void recordsCrossThreadsInOrderWhileAThirdReadsSoundMetrics() {
    int records = 50_000;
    try (var shared = new RingAllocator(1 << 14)) {
      var sending = onNewThread(() -> send(shared.producer(), records));
      var receiving = onNewThread(() -> receive(shared.consumer(), records));
      Metrics last = shared.metrics();
      while (!receiving.isDone() && !sending.isCompletedExceptionally()) {
        Metrics now = shared.metrics();
        assertThat(now.totalBytesAllocated()).isEqualTo(24 * now.totalAllocations());
        assertThat(now.totalFrees()).isBetween(last.totalFrees(), now.totalAllocations());
        assertThat(now.currentUsed()).isBetween(0L, 1L << 14);
        assertThat(now.currentUsed() == 0).isEqualTo(now.totalFrees() == now.totalAllocations());
        last = now;
        Thread.yield();
      }
      receiving.join();
      sending.join();
      assertThat(shared.metrics()).isEqualTo(new Metrics(records, records, 24L * records, 0));
    }
  }

  private static void send(RingProducer producer, int records) {
    for (int i = 0; i < records; i++) {
      MemorySegment slot;
      while ((slot = producer.allocate(24)) == null) {
        Thread.yield();
      }
      slot.set(JAVA_LONG, 16, i);
      producer.publish();
    }
  }

  private static void receive(RingConsumer consumer, int records) {
    for (int i = 0; i < records; i++) {
      MemorySegment slot;
      while ((slot = consumer.peek()) == null) {
        Thread.yield();
      }
      assertThat(slot.get(JAVA_LONG, 16)).isEqualTo(i);
      consumer.free();
    }
  }

  private static CompletableFuture<Void> onNewThread(Runnable task) {
    return CompletableFuture.runAsync(task, Thread.ofPlatform().daemon()::start);
  }

  private static void passThrough(RingAllocator ring, int bytes, int alignment) {
    assertThat(ring.producer().allocateOrThrow(bytes, alignment).address() % alignment).isZero();
    ring.producer().publish();
    assertThat(ring.consumer().peekOrThrow().byteSize()).isEqualTo(bytes);
    ring.consumer().free();
  }
}
