import static org.lwjgl.opengl.GL30.*;
import static org.lwjgl.system.MemoryUtil.*;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** Correct code whose resources stand in links, in packed numbers, or in other odd places. */
class Structures {
  static class Chain {
    static class Link {
      final ByteBuffer bytes = memAlloc(8);
      Link previous = this;
      Link next = this;
    }

    private final Link anchor = new Link();

    void remove(Link link) {
      link.previous.next = link.next;
      link.next.previous = link.previous;
      memFree(link.bytes);
    }

    void close() {
      while (anchor.next != anchor) {
        remove(anchor.next);
      }
      memFree(anchor.bytes);
    }
  }

  static long pack(int high, int low) {
    return (long) high << 32 | low;
  }

  static long twoBuffers() {
    return pack(glGenBuffers(), glGenBuffers());
  }

  static class Clock {
    final List<Object> listeners = new ArrayList<>();
    final ByteBuffer face = memAlloc(8);

    void close() {
      memFree(face);
    }
  }

  static class Alarm {
    final ByteBuffer tune = memAlloc(8);

    Alarm(Clock clock) {
      clock.listeners.add(this);
    }

    static Alarm on(Clock clock) {
      return new Alarm(clock);
    }

    void close() {
      memFree(tune);
    }
  }

  static class FilledNowOrLater {
    private ByteBuffer bytes;

    FilledNowOrLater() {}

    FilledNowOrLater(int size) {
      init(size);
    }

    public void init(int size) {
      bytes = memAlloc(size);
    }

    public ByteBuffer bytes() {
      return bytes;
    }

    public void release() {
      bytes = null;
    }

    public void free() {
      memFree(bytes);
    }
  }
}
