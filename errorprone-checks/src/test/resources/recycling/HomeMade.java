import java.util.*;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Supplier;

class HomeMade {
  static class Arrow {
    float x;
    int holders;
  }

  static class Quiver {
    private final List<Arrow> arrows = new ArrayList<>();

    Arrow draw() {
      if (arrows.isEmpty()) {
        return new Arrow();
      }
      return arrows.remove(arrows.size() - 1);
    }

    void stow(Arrow arrow) {
      arrows.add(arrow);
    }
  }

  float overAList(Quiver quiver) {
    Arrow arrow = quiver.draw();
    quiver.stow(arrow);
    return arrow.x; // BUG: UseAfterReclaim
  }

  float usedInTime(Quiver quiver) {
    Arrow arrow = quiver.draw();
    float x = arrow.x;
    quiver.stow(arrow);
    return x + quiver.draw().x;
  }

  static class Shared<T> {
    private final Queue<T> items = new ConcurrentLinkedQueue<>();
    private Supplier<T> factory;

    T acquire() {
      T item = items.poll();
      return item != null ? item : factory.get();
    }

    void release(T item) {
      if (items.size() < 64) {
        items.offer(item);
      }
    }
  }

  void releasedTwice(Shared<Arrow> shared) {
    Arrow arrow = shared.acquire();
    shared.release(arrow);
    shared.release(arrow); // BUG: UseAfterReclaim
  }

  static class Scratch {
    private static final float[][] ARRAYS = new float[8][];
    private static int count;

    static float[] get() {
      return count == 0 ? new float[16] : ARRAYS[--count];
    }

    static void put(float[] array) {
      ARRAYS[count++] = array;
    }
  }

  float overAStaticArray() {
    float[] matrix = Scratch.get();
    Scratch.put(matrix);
    return matrix[0]; // BUG: UseAfterReclaim
  }

  static class Message {
    private static Message head;
    private Message next;

    static Message obtain() {
      Message message = head;
      if (message == null) {
        return new Message();
      }
      head = message.next;
      message.next = null;
      return message;
    }

    void recycle() {
      next = head;
      head = this;
    }

    void send() {}
  }

  void overLinks() {
    Message message = Message.obtain();
    message.recycle();
    message.send(); // BUG: UseAfterReclaim
  }

  static class Orders {
    private final Deque<Arrow> waiting = new ArrayDeque<>();

    Arrow next() {
      return waiting.isEmpty() ? new Arrow() : waiting.poll();
    }

    void post(Arrow arrow) {
      waiting.add(arrow);
    }
  }

  static class Pile {
    private final Deque<Arrow> arrows = new ArrayDeque<>();

    Arrow take() {
      return arrows.poll();
    }

    void give(Arrow arrow) {
      arrows.add(arrow);
    }
  }

  static class Registry {
    private final List<Arrow> known = new ArrayList<>();

    Arrow first() {
      return known.isEmpty() ? new Arrow() : known.get(0);
    }

    void keep(Arrow arrow) {
      known.add(arrow);
    }
  }

  static class CountingPool {
    private final Deque<Arrow> idle = new ArrayDeque<>();

    Arrow obtain() {
      return idle.isEmpty() ? new Arrow() : idle.pop();
    }

    void release(Arrow arrow) {
      if (--arrow.holders == 0) {
        idle.push(arrow);
      }
    }
  }

  float lookAlikes(Arrow arrow, Orders orders, Pile pile, Registry all, CountingPool counting) {
    orders.post(arrow);
    pile.give(arrow);
    all.keep(arrow);
    counting.release(arrow);
    return arrow.x;
  }
}
