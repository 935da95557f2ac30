import com.badlogic.gdx.*;
import com.badlogic.gdx.graphics.*;
import com.badlogic.gdx.math.*;
import com.badlogic.gdx.math.collision.*;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.utils.*;
import com.badlogic.gdx.utils.Queue;
import com.badlogic.gdx.utils.Timer;
import java.util.Iterator;

@SuppressWarnings("deprecation")
class Pooling {
  final Pool<Vector2> pool = new DefaultPool<>(Vector2::new);
  final Pool<Vector3> points = new DefaultPool<>(Vector3::new);
  final Pool<org.joml.Vector3f> joml = new DefaultPool<>(org.joml.Vector3f::new);
  final PoolManager manager = new PoolManager();
  final Array<Vector2> active = new Array<>();
  final Queue<Vector2> trail = new Queue<>();
  final ObjectMap<String, Vector2> named = new ObjectMap<>();
  final IntMap<Vector2> numbered = new IntMap<>();
  Vector2 kept;

  static final class Tagged extends Vector2 {
    Tagged twin() {
      return new Tagged();
    }
  }

  Vector2 chainReturned(Vector2 a) {
    Vector2 v = pool.obtain();
    Vector2 unit = v.set(a).nor().scl(2);
    pool.free(v);
    return unit; // BUG: BorrowEscapes|UseAfterReclaim
  }

  Vector2 copyReturned(Vector2 a) {
    Vector2 v = pool.obtain();
    Vector2 unit = v.set(a).nor().cpy();
    kept = a.add(v);
    pool.free(v);
    return unit;
  }

  Tagged subclassCopyReturned(Pool<Tagged> tags) {
    Tagged tag = tags.obtain();
    Tagged twin = tag.twin();
    tags.free(tag);
    return twin;
  }

  void chainFreedThenRead(Vector2 a) {
    Vector2 v = pool.obtain().set(a);
    pool.free(v.scl(2));
    a.add(v); // BUG: UseAfterReclaim
  }

  float outArgumentRead(Camera camera) {
    Vector3 touch = points.obtain();
    Vector3 world = camera.unproject(touch);
    points.free(touch);
    return world.x; // BUG: UseAfterReclaim
  }

  void coordinatesKept(Actor actor) {
    Vector2 v = pool.obtain();
    kept = actor.localToStageCoordinates(v); // BUG: BorrowEscapes
    pool.free(v);
  }

  Vector2 outArgumentOfPooledReceiver(Vector2 out) {
    Rectangle box = Pools.obtain(Rectangle.class);
    Vector2 centre = box.getCenter(out);
    Pools.free(box);
    return centre;
  }

  Vector3 partOfFreedRay() {
    Ray ray = manager.obtain(Ray.class);
    Vector3 origin = ray.origin;
    manager.free(ray);
    return origin; // BUG: BorrowEscapes|UseAfterReclaim
  }

  void freedThroughAnotherName() {
    Vector2 v = Pools.get(Vector2.class).obtain();
    Pools.free(v);
    manager.getPool(Vector2.class).free(v); // BUG: UseAfterReclaim
  }

  void freedButLeftInArray() {
    Vector2 v = pool.obtain();
    active.add(v); // BUG: BorrowEscapes
    pool.free(v);
  }

  void freedThenRemoved(Vector2 v) {
    pool.free(v);
    active.removeValue(v, true);
  }

  void sweptBackwards() {
    for (int i = active.size - 1; i >= 0; i--) {
      Vector2 v = active.get(i);
      if (v.y < 0) {
        active.removeIndex(i);
        pool.free(v);
      } else {
        v.y--;
      }
    }
  }

  void sweptThenMoved() {
    for (Iterator<Vector2> all = active.iterator(); all.hasNext(); ) {
      Vector2 v = all.next();
      if (v.y < 0) {
        all.remove();
        pool.free(v);
      }
      v.add(0, -1); // BUG: UseAfterReclaim
    }
  }

  void drained() {
    while (trail.notEmpty()) {
      pool.free(trail.removeFirst());
    }
    while (active.size > 0) {
      pool.free(active.pop());
    }
  }

  void peekedFreedThenPopped() {
    while (trail.size > 8) {
      pool.free(trail.first());
      trail.removeFirst();
    }
  }

  float allFreedThenRead() {
    pool.freeAll(active);
    return active.first().x; // BUG: UseAfterReclaim
  }

  float allFreedClearedAndRefilled() {
    pool.freeAll(active);
    active.clear();
    active.add(pool.obtain());
    return active.first().x;
  }

  void allFreedTwice() {
    Pools.freeAll(active);
    Pools.freeAll(active); // BUG: UseAfterReclaim
  }

  void valuesFreedThenCleared() {
    for (Vector2 v : named.values()) {
      pool.free(v);
    }
    named.clear();
    for (IntMap.Entry<Vector2> entry : numbered) {
      pool.free(entry.value);
    }
    numbered.clear();
  }

  float lookedUpAfterFree(String name) {
    pool.free(named.get(name));
    return named.get(name).x; // BUG: UseAfterReclaim
  }

  float replacedAfterFree(String name) {
    pool.free(named.remove(name));
    named.put(name, pool.obtain());
    return named.get(name).x;
  }

  float listedThenFlushed(FlushablePool<Vector2> scratch) {
    Array<Vector2> local = new Array<>();
    local.addAll(scratch.obtain(), scratch.obtain());
    scratch.flush();
    return local.peek().x; // BUG: UseAfterReclaim
  }

  float flushedThenObtained(FlushablePool<Vector2> scratch) {
    Vector2 other = pool.obtain();
    scratch.flush();
    pool.clear();
    return scratch.obtain().add(other).x;
  }

  void postedThenFreed() {
    Vector2 v = pool.obtain();
    Gdx.app.postRunnable(() -> kept.set(v)); // BUG: BorrowEscapes
    pool.free(v);
  }

  void postedAndFreedThere() {
    Vector2 v = pool.obtain();
    Gdx.app.postRunnable(
        () -> {
          kept.set(v);
          pool.free(v);
        });
  }

  void scheduledThenFreed() {
    Vector2 v = pool.obtain();
    Timer.schedule( // BUG: BorrowEscapes
        new Timer.Task() {
          @Override
          public void run() {
            kept.set(v);
          }
        },
        1);
    pool.free(v);
  }

  void freedTwiceIfACallChangedAField(Vector2 knob, Vector2 v) {
    float before = knob.x;
    knob.scl(2);
    if (before != knob.x) {
      pool.free(v);
      pool.free(v); // BUG: UseAfterReclaim
    }
  }

  interface Effect {
    void start();

    void stop();
  }

  static final class Burst implements Effect {
    Vector2 place;

    Burst(Vector2 place) {
      this.place = place;
    }

    @Override
    public void start() {
      place = null;
    }

    @Override
    public void stop() {}
  }

  Effect effect;

  void keptByAnObject() {
    Vector2 v = pool.obtain();
    effect = new Burst(v); // BUG: BorrowEscapes
    pool.free(v);
  }

  void droppedByAnOverride() {
    Vector2 v = pool.obtain();
    Effect burst = new Burst(v);
    burst.start();
    effect = burst;
    pool.free(v);
  }

  void list(Vector2 v) {
    active.add(v);
  }

  void listIfAlive(Vector2 v) {
    if (v.len2() > 0) {
      active.add(v);
    }
  }

  void listedByCalleeThenFreed(Vector2 v) {
    list(v); // BUG: BorrowEscapes
    pool.free(v);
  }

  void killedSoNotListedThenFreed(Vector2 v) {
    listIfAlive(v.setZero());
    pool.free(v);
  }

  org.joml.Vector3f destReturned(org.joml.Vector3fc a, org.joml.Matrix4f m) {
    org.joml.Vector3f v = joml.obtain();
    org.joml.Vector3f moved = m.transformPosition(a.mul(2, v));
    joml.free(v);
    return moved; // BUG: BorrowEscapes|UseAfterReclaim
  }

  org.joml.Vector3f callersDestReturned(org.joml.Vector3f a, org.joml.Vector3f dest) {
    org.joml.Vector3f v = joml.obtain();
    org.joml.Vector3f sum = v.add(a.add(v).set(v), dest);
    org.joml.Vector3f same = a.cross(v);
    joml.free(v);
    return sum.add(same);
  }

  void effectUpdatedAfterFree(com.badlogic.gdx.graphics.g2d.ParticleEffectPool.PooledEffect effect) {
    if (effect.isComplete()) {
      effect.free();
    }
    effect.update(1); // BUG: UseAfterReclaim
  }

  void effectFreedOrUpdated(com.badlogic.gdx.graphics.g2d.ParticleEffectPool.PooledEffect effect) {
    if (effect.isComplete()) {
      effect.free();
    } else {
      effect.update(1);
    }
  }
}
