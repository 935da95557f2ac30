package dev.tenure.samples.benchmarks.memory;

import dev.tenure.memory.RingAllocator;
import dev.tenure.memory.RingConsumer;
import dev.tenure.memory.RingProducer;
import dev.tenure.samples.benchmarks.harness.Scene;

/** Tenure's ring through a struct's cursors, with each end spinning until it gets a record. */
final class CursorRing extends RingWork {
  private final RingAllocator ring = new RingAllocator(CAPACITY);

  CursorRing(Scene scene) {
    super(scene);
    MemoryRehearsal.play();
  }

  @Override
  void send(int count) {
    RingProducer producer = ring.producer();
    MessageView.Cursor messages = new MessageView.Cursor();
    for (int i = 0; i < count; i++) {
      MessageView message;
      while ((message = messages.allocate(producer)) == null) {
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
    MessageView.Cursor messages = new MessageView.Cursor();
    long sum = 0;
    for (int i = 0; i < count; i++) {
      MessageView message;
      while ((message = messages.peek(consumer)) == null) {
        idle();
      }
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
