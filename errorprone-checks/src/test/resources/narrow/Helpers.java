import com.jme3.math.Vector3f;
import java.nio.ByteBuffer;
import java.util.*;
import java.util.function.*;

/** Code that names no lender, and that loans pass through. */
class Helpers {
  static ByteBuffer last;
  static Object anything;
  static final List<ByteBuffer> QUEUED = new ArrayList<>();

  static class Reader {
    private ByteBuffer data;
    private final List<String> log = new ArrayList<>();
    int position;

    Reader() {}

    Reader(ByteBuffer data) {
      this.data = data;
    }

    void point(ByteBuffer at) {
      log.add("pointed");
      data = at;
    }

    Reader on(ByteBuffer at) {
      point(at);
      return this;
    }

    void detach() {
      data = null;
    }

    void copyOf(ByteBuffer source) {
      data = ByteBuffer.allocate(source.remaining()).put(source);
    }

    ByteBuffer data() {
      return data;
    }

    int next() {
      return data.getInt(position++);
    }

    int twice() {
      return next() + next();
    }

    int position() {
      return position;
    }

    int lines() {
      return log.size();
    }
  }

  static class Parser {
    private final Reader reader;

    Parser(Reader reader) {
      this.reader = reader;
    }

    int parse() {
      return reader.next();
    }
  }

  static class Batch {
    private final List<ByteBuffer> parts = new ArrayList<>();
    private final Map<String, ByteBuffer> named = new HashMap<>();
    private final ByteBuffer[] slots = new ByteBuffer[4];
    private final List<String> names = new ArrayList<>();

    void add(String name, ByteBuffer part) {
      names.add(name);
      parts.add(part);
    }

    void addAll(List<ByteBuffer> more) {
      parts.addAll(more);
    }

    void name(String name, ByteBuffer part) {
      named.put(name, part);
    }

    void setFirst(ByteBuffer part) {
      slots[0] = part;
    }

    void clear() {
      names.clear();
      parts.clear();
    }

    int sum() {
      int sum = 0;
      for (ByteBuffer part : parts) {
        sum += part.get(0);
      }
      return sum;
    }

    int first() {
      return slots[0].get(0);
    }

    String names() {
      return String.join(",", names);
    }
  }

  static class Box<T> {
    private T value;

    void set(T value) {
      this.value = value;
    }

    T get() {
      return value;
    }
  }

  static class Bag<T> {
    private final List<T> items = new ArrayList<>();

    void put(T item) {
      items.add(item);
    }
  }

  static class Native {
    long address;

    void at(long address) {
      this.address = address;
    }
  }

  static class Path {
    private Vector3f goal;
    private final Vector3f start = new Vector3f();
    private final List<Vector3f> points = new ArrayList<>();

    void aim(Vector3f at) {
      goal = at;
    }

    void aimTwice(Vector3f at) {
      aim(at);
    }

    void startAt(Vector3f at) {
      start.set(at);
    }

    void pass(Vector3f point) {
      points.add(point);
    }

    void passCopy(Vector3f point) {
      points.add(point.clone());
    }
  }

  record Chunk(String name, ByteBuffer bytes) {}

  static <T> T same(T value) {
    return value;
  }

  static ByteBuffer header(ByteBuffer whole) {
    return whole.slice(0, 4);
  }

  static ByteBuffer headerVia(ByteBuffer whole) {
    ByteBuffer part = header(whole);
    return part;
  }

  static ByteBuffer copy(ByteBuffer whole) {
    return ByteBuffer.allocate(whole.remaining()).put(whole);
  }

  static ByteBuffer either(boolean first, ByteBuffer a, ByteBuffer b) {
    return first ? a : b;
  }

  static Reader reader(ByteBuffer data) {
    return new Reader(data);
  }

  static List<ByteBuffer> listOf(ByteBuffer data) {
    List<ByteBuffer> list = new ArrayList<>();
    list.add(data);
    return list;
  }

  static void fill(List<ByteBuffer> into, ByteBuffer data) {
    into.add(data);
  }

  static void fill(ByteBuffer[] into, ByteBuffer data) {
    into[0] = data;
  }

  static int total(List<ByteBuffer> all) {
    int total = 0;
    for (ByteBuffer each : all) {
      total += each.get(0);
    }
    return total;
  }

  static int count(List<ByteBuffer> all) {
    return all.size();
  }

  static void remember(ByteBuffer data) {
    last = data;
  }

  static void rememberAny(Object data) {
    anything = data;
  }

  static void queue(ByteBuffer data) {
    QUEUED.add(data);
  }

  static void queueVia(ByteBuffer data, int depth) {
    if (depth > 0) {
      queueVia(data, depth - 1);
    } else {
      queue(data);
    }
  }

  static void run(Runnable work) {
    work.run();
  }

  static <T> T get(Supplier<T> source) {
    return source.get();
  }

  static Vector3f doubled(Vector3f v, Vector3f store) {
    return store.set(v).multLocal(2);
  }

  static void fail(String why) {
    throw new IllegalStateException(why);
  }
}
