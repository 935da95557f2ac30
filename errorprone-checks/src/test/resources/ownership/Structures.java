import static org.lwjgl.opengl.GL30.*;
import static org.lwjgl.system.MemoryUtil.*;

import com.badlogic.gdx.utils.Array;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;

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

  static class MayRefuse {
    private final Set<ByteBuffer> distinct = new HashSet<>();
    private final Queue<ByteBuffer> waiting = new ArrayDeque<>();

    void ignoresTheAnswers() {
      distinct.add(memAlloc(8));
      waiting.offer(memAlloc(8));
    }

    void freesWhatIsRefused() {
      ByteBuffer bytes = memAlloc(8);
      if (!waiting.offer(bytes)) {
        memFree(bytes);
      }
    }

    void close() {
      distinct.forEach(bytes -> memFree(bytes));
      waiting.forEach(bytes -> memFree(bytes));
    }
  }

  static void throughTheViewOfANewMap() {
    Map<String, ByteBuffer> byName = new HashMap<>();
    byName.put("a", memAlloc(8));
    byName.values().forEach(bytes -> memFree(bytes));
  }

  static Map<String, ByteBuffer> inALongMap() {
    return Map.of("a", memAlloc(8), "b", memAlloc(8), "c", memAlloc(8));
  }

  static void throughOtherViews(AtomicReference<ByteBuffer> latest, List<ByteBuffer> all) {
    latest.compareAndSet(null, memAlloc(8));
    all.subList(0, 0).add(memAlloc(8));
    Array<ByteBuffer> array = new Array<>(ByteBuffer[]::new);
    array.add(memAlloc(8));
    memFree(array.items[0]);
    List<ByteBuffer> list = new ArrayList<>();
    list.add(memAlloc(8));
    list.spliterator().forEachRemaining(bytes -> memFree(bytes));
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
