package dev.tenure.samples.stress;

import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.tenure.memory.RingAllocator;
import java.lang.foreign.MemorySegment;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** A ring of 64 bytes for one race. There are millions of races, so the rings are used again. */
final class RaceRing {
  static final int NOTHING = 0;
  static final int WHOLE = 1;
  static final int DAMAGED = -1;

  private static final Queue<RaceRing> IDLE = new ConcurrentLinkedQueue<>();

  final RingAllocator ring = new RingAllocator(64);

  /** Differs in each race, so that what an earlier one left cannot pass for a record. */
  private long token;

  private RaceRing() {}

  static RaceRing take() {
    RaceRing idle = IDLE.poll();
    RaceRing taken = idle == null ? new RaceRing() : idle;
    taken.token += 1000;
    return taken;
  }

  void recycle() {
    ring.reset();
    IDLE.add(this);
  }

  /** Allocates and fills a record, without publishing it. False if there is no room. */
  boolean write(int id, int bytes) {
    MemorySegment slot = ring.producer().allocate(bytes, 8);
    for (int at = 0; slot != null && at < bytes; at += 8) {
      slot.set(JAVA_LONG, at, token + id);
    }
    return slot != null;
  }

  /** Compares the oldest record with what {@link #write} would have made, and frees it. */
  int read(int id, int bytes) {
    MemorySegment oldest = ring.consumer().peek();
    if (oldest == null) {
      return NOTHING;
    }
    boolean whole = oldest.byteSize() == bytes;
    for (int at = 0; whole && at < bytes; at += 8) {
      whole = oldest.get(JAVA_LONG, at) == token + id;
    }
    ring.consumer().free();
    return whole ? WHOLE : DAMAGED;
  }
}
