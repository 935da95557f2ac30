package dev.tenure.samples.benchmarks.memory;

import dev.tenure.samples.benchmarks.harness.Scene;
import org.agrona.BufferUtil;
import org.agrona.MutableDirectBuffer;
import org.agrona.concurrent.MessageHandler;
import org.agrona.concurrent.UnsafeBuffer;
import org.agrona.concurrent.ringbuffer.OneToOneRingBuffer;
import org.agrona.concurrent.ringbuffer.RingBufferDescriptor;

/** Agrona's ring: written in place, read in batches, with its bounds checks switched off. */
final class AgronaRing extends RingWork {
  private final UnsafeBuffer buffer =
      new UnsafeBuffer(
          BufferUtil.allocateDirectAligned(CAPACITY + RingBufferDescriptor.TRAILER_LENGTH, 128));
  private final OneToOneRingBuffer ring = new OneToOneRingBuffer(buffer);

  AgronaRing(Scene scene) {
    super(scene);
  }

  @Override
  void send(int count) {
    for (int i = 0; i < count; i++) {
      int at;
      while ((at = ring.tryClaim(1, 24)) < 0) {
        idle();
      }
      buffer.putLong(at, i);
      buffer.putLong(at + 8, i + 1L);
      buffer.putLong(at + 16, i + 2L);
      ring.commit(at);
    }
  }

  @Override
  long receive(int count) {
    // Made by the reading thread, so that its sum shares no cache line with the writer's fields.
    Adder adder = new Adder();
    int left = count;
    while (left > 0) {
      int read = ring.read(adder, left);
      if (read == 0) {
        idle();
      }
      left -= read;
    }
    return adder.sum;
  }

  private static final class Adder implements MessageHandler {
    long sum;

    @Override
    public void onMessage(int type, MutableDirectBuffer from, int at, int length) {
      sum += digest(from.getLong(at), from.getLong(at + 8), from.getLong(at + 16));
    }
  }
}
