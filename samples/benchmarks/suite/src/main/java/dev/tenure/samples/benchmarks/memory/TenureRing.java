package dev.tenure.samples.benchmarks.memory;

import dev.tenure.memory.RingAllocator;
import dev.tenure.memory.RingConsumer;
import dev.tenure.memory.RingProducer;
import dev.tenure.samples.benchmarks.harness.Scene;
import java.lang.foreign.MemorySegment;

/** Tenure's ring, through generated views. Each record is freed alone, too. */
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
      while (!trySend(producer, i)) {
        idle();
      }
    }
  }

  private static boolean trySend(RingProducer producer, long i) {
    MessageView message = MessageView.allocate(producer);
    if (message == null) {
      return false;
    }
    message.setSequence(i);
    message.setTime(i + 1);
    message.setValue(i + 2);
    producer.publish();
    return true;
  }

  @Override
  long receive(int count) {
    RingConsumer consumer = ring.consumer();
    long sum = 0;
    int left = count;
    while (left > 0) {
      MemorySegment record = consumer.peek();
      if (record == null) {
        idle();
        continue;
      }
      MessageView message = MessageView.over(record);
      sum += digest(message.sequence(), message.time(), message.value());
      consumer.free();
      left--;
    }
    return sum;
  }

  @Override
  public void close() {
    super.close();
    ring.close();
  }
}
