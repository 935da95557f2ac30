import static org.lwjgl.system.MemoryStack.stackPush;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.Pool;
import java.io.IOException;
import java.nio.IntBuffer;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import org.lwjgl.system.MemoryStack;

/** Helpers that do several things to one list, or within one frame, or that always end one way. */
class Batches {
  Pool<Vector2> pool;
  final Array<Vector2> points = new Array<>();

  float measureAndFree() {
    float length = 0;
    for (int i = 1; i < points.size; i++) {
      length += points.get(i).dst(points.get(i - 1));
    }
    pool.freeAll(points);
    points.clear();
    return length;
  }

  float freedOnce() {
    points.add(pool.obtain());
    return measureAndFree();
  }

  float usedAfterwards() {
    Vector2 point = pool.obtain();
    points.add(point);
    measureAndFree();
    return point.x; // BUG: UseAfterReclaim
  }

  Vector2 keepLonger(Vector2 one, Vector2 other) {
    if (one.len2() < other.len2()) {
      pool.free(one);
      return other;
    }
    pool.free(other);
    return one;
  }

  float theSurvivorIsAlive() {
    return keepLonger(pool.obtain(), pool.obtain()).x;
  }

  static int fillAndRead(Function<MemoryStack, IntBuffer> fill, ToIntFunction<IntBuffer> read) {
    try (MemoryStack stack = stackPush()) {
      return read.applyAsInt(fill.apply(stack));
    }
  }

  static int twoCallbacksInOneFrame() {
    return fillAndRead(stack -> stack.ints(7), ints -> ints.get(0));
  }

  static void refuseIf(boolean refused) throws IOException {
    if (refused) {
      throw new IOException();
    }
  }

  float freedOnlyWhereItThrew(Vector2 point, boolean refused) {
    try {
      refuseIf(refused);
    } catch (IOException e) {
      pool.free(point);
    }
    return refused ? 0 : point.x;
  }

  float usedWhereItThrew(Vector2 point, boolean refused) {
    try {
      refuseIf(refused);
    } catch (IOException e) {
      pool.free(point);
    }
    return point.x; // BUG: UseAfterReclaim
  }
}
