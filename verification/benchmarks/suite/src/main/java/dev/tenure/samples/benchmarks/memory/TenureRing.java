package dev.tenure.samples.benchmarks.memory;

import dev.tenure.memory.RingAllocator;
import dev.tenure.memory.RingConsumer;
import dev.tenure.memory.RingProducer;
import dev.tenure.samples.benchmarks.harness.Scene;
import java.lang.foreign.MemorySegment;

/** As {@link CursorRing}, with a new view for each record. */
final class TenureRing extends RingWork {
  private final RingAllocator ring = new RingAllocator(CAPACITY);

  TenureRing(Scene scene) {
    super(scene);
    MemoryRehearsal.play();
  }

  @Override
  void send(int count) {
    RingProducer producer = ring.producer();
    for (int i = 0; i < count; i++) {
      MessageView message;
      while ((message = MessageView.allocate(producer)) == null) {
        idle();
      }
      message.setSequence(i);
      message.setTime(i + 1L);
      message.setValue(i + 2L);
      producer.publish();
    }
  }

  @Override
  long receive(int count) {
    RingConsumer consumer = ring.consumer();
    long sum = 0;
    for (int i = 0; i < count; i++) {
      MemorySegment record;
      while ((record = consumer.peek()) == null) {
        idle();
      }
      MessageView message = MessageView.over(record);
      sum += digest(message.sequence(), message.time(), message.value());
      consumer.free();
    }
    return sum;
  }

  @Override
  public void close() {
    super.close();
    ring.close();
  }
}
