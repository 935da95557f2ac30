import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.ObjectSet;
import com.badlogic.gdx.utils.Pool;
import java.util.*;
import java.util.concurrent.atomic.AtomicReference;

/** Collections that may refuse an element, or that put it in another place than the last. */
class Refusals {
  Pool<Vector2> pool;

  void freedIfRefused(Set<Vector2> set, Queue<Vector2> queue, ObjectSet<Vector2> objects) {
    Vector2 a = pool.obtain();
    if (!set.add(a)) {
      pool.free(a);
    }
    Vector2 b = pool.obtain();
    if (!queue.offer(b)) {
      pool.free(b);
    }
    Vector2 c = pool.obtain();
    if (!objects.add(c)) {
      pool.free(c);
    }
  }

  void freedIfAccepted(Set<Vector2> set) {
    Vector2 point = pool.obtain();
    if (set.add(point)) { // BUG: BorrowEscapes
      pool.free(point);
    }
  }

  void freedIfAnotherWasThere(Map<String, Vector2> map, AtomicReference<Vector2> slot) {
    Vector2 a = pool.obtain();
    if (map.putIfAbsent("a", a) != null) {
      pool.free(a);
    }
    Vector2 b = pool.obtain();
    if (!slot.compareAndSet(null, b)) {
      pool.free(b);
    }
  }

  float shiftedBySubList(List<Vector2> points) {
    pool.free(points.subList(1, 2).get(0));
    return points.get(0).x;
  }

  void removedThroughSubList(List<Vector2> points) {
    Vector2 point = pool.obtain();
    points.add(0, point);
    pool.free(point);
    points.subList(0, 1).clear();
  }

  float reversed() {
    Vector2 first = pool.obtain();
    List<Vector2> points = new ArrayList<>();
    points.add(first);
    points.add(pool.obtain());
    pool.free(points.reversed().get(0));
    return first.x;
  }

  float pushedToTheFront() {
    Vector2 first = pool.obtain();
    LinkedList<Vector2> points = new LinkedList<>();
    points.push(first);
    points.push(pool.obtain());
    pool.free(points.get(0));
    return first.x;
  }
}
