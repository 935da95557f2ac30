package dev.tenure.memory;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenure.memory.RingAllocator.Metrics;
import java.lang.foreign.MemorySegment;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class RingAllocatorModelTest {
  private final List<byte[]> pending = new ArrayList<>();
  private final Queue<byte[]> published = new ArrayDeque<>();

  /** Random contents show an overlap, with another record or with a header. */
  @Property(seed = "1", tries = 60)
  void aRingIsAQueueOfWhatWasPublished(
      @ForAll @IntRange(min = 5, max = 14) int capacityBits, @ForAll long seed) {
    Random random = new Random(seed);
    long records = 0;
    long bytes = 0;
    try (var ring = new RingAllocator(1 << capacityBits)) {
      for (int step = 0; step < 1000; step++) {
        int action = random.nextInt(200);
        if (action < 80) {
          allocate(ring, random);
        } else if (action < 120) {
          ring.producer().publish();
          records += pending.size();
          bytes += pending.stream().mapToLong(content -> content.length).sum();
          published.addAll(pending);
          pending.clear();
        } else if (action < 130) {
          ring.producer().abort();
          pending.clear();
        } else if (action < 199) {
          consume(ring.consumer());
        } else {
          ring.reset();
          pending.clear();
          published.clear();
        }
        assertThat(ring.metrics())
            .isEqualTo(new Metrics(records, records - published.size(), bytes, ring.usedBytes()));
        assertThat(ring.peak()).isBetween(ring.usedBytes(), (long) ring.capacity());
        assertThat(ring.isEmpty()).isEqualTo(published.isEmpty());
        assertThat(ring.freeBytes())
            .isBetween(0L, ring.capacity() - published.stream().mapToLong(c -> c.length).sum());
      }
    } finally {
      pending.clear();
      published.clear();
    }
  }

  private void allocate(RingAllocator ring, Random random) {
    byte[] content = new byte[random.nextInt(random.nextBoolean() ? 12 : ring.maxRecordSize() + 3)];
    random.nextBytes(content);
    long alignment = 1L << random.nextInt(8);
    MemorySegment segment = ring.producer().allocate(content.length, alignment);
    if (segment == null) {
      boolean drained = pending.isEmpty() && published.isEmpty();
      assertThat(drained && alignment <= 16 && content.length <= ring.maxRecordSize()).isFalse();
      return;
    }
    assertThat(segment.address() % alignment).isZero();
    assertThat(segment.byteSize()).isEqualTo(content.length);
    segment.copyFrom(MemorySegment.ofArray(content));
    pending.add(content);
  }

  private void consume(RingConsumer consumer) {
    MemorySegment oldest = consumer.peek();
    assertThat(oldest == null ? null : oldest.toArray(JAVA_BYTE)).isEqualTo(published.poll());
    if (oldest != null) {
      consumer.free();
    }
  }
}
