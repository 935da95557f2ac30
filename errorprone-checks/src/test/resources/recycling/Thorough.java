import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.scenes.scene2d.Action;
import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.Pool;
import java.util.Arrays;

/** No class here resets every field, and none shows an old value. */
class Thorough {
  static class SetUpByEveryLife implements Pool.Poolable {
    final Vector2 place = new Vector2();
    float heat;
    float age;
    int uses;

    SetUpByEveryLife at(float x, float y) {
      place.set(x, y);
      uses++;
      return this;
    }

    boolean step(float delta) {
      age += delta;
      heat -= delta;
      place.add(0, age * uses);
      return heat > place.y;
    }

    @Override
    public void reset() {}
  }

  Pool<SetUpByEveryLife> sparks;

  private SetUpByEveryLife spark() {
    SetUpByEveryLife spark = sparks.obtain().at(0, 0);
    rejuvenate(spark);
    return spark;
  }

  private static void rejuvenate(SetUpByEveryLife spark) {
    spark.age = 0;
  }

  void light(boolean hot, Array<SetUpByEveryLife> all) {
    SetUpByEveryLife spark = spark();
    all.add(spark);
    if (hot) {
      spark.heat = 2;
    } else {
      spark.heat = 1;
    }
  }

  static class ValidUnderAFlag implements Pool.Poolable {
    private final Vector2 target = new Vector2();
    private final int[] hits = new int[8];
    private boolean hasTarget;
    private int hitCount;

    void aim(Vector2 point) {
      target.set(point);
      hasTarget = true;
    }

    void hit(int id) {
      hits[hitCount++] = id;
    }

    float score() {
      return hasTarget ? target.len() + hits[0] : 0;
    }

    @Override
    public void reset() {
      hasTarget = false;
      hitCount = 0;
    }
  }

  static class ScratchAndCaches implements Pool.Poolable {
    private final Vector2 scratch = new Vector2();
    private float[] vertices;
    private float angle;
    private float sine;
    private boolean touching;

    float distance(Vector2 from, Vector2 to) {
      scratch.set(to);
      scratch.sub(from);
      return scratch.len();
    }

    float[] vertices(int count) {
      if (vertices == null || vertices.length < count) {
        vertices = new float[count];
      }
      return vertices;
    }

    void update(float delta) {
      angle += delta;
      sine = (float) Math.sin(angle);
      touching = false;
      if (angle > 1) {
        touching = true;
      }
    }

    float height() {
      return touching ? 0 : sine;
    }

    @Override
    public void reset() {
      angle = 0;
    }
  }

  static class ResetByHelpers implements Pool.Poolable {
    private final Array<Vector2> path = new Array<>();
    private final int[] counts = new int[4];
    private Vector2 anchor;
    private float slack;

    void tie(Vector2 point) {
      anchor = point;
      slack += path.size + counts[0]++;
      path.add(anchor);
    }

    float slack() {
      return slack;
    }

    private void untie() {
      if (anchor == null) {
        return;
      }
      anchor = null;
      slack = 0;
    }

    @Override
    public void reset() {
      untie();
      path.clear();
      Arrays.fill(counts, 0);
    }
  }

  static class Token implements Pool.Poolable {
    Pool<Token> home;
    int moves;
    Object owner;

    boolean move(Object player) {
      owner = player;
      return home != null && ++moves > 3;
    }

    boolean isOwned() {
      return owner != null;
    }

    void retire() {
      owner = null;
      home.free(this);
    }

    @Override
    public void reset() {}
  }

  Pool<Token> tokens =
      new Pool<>() {
        @Override
        protected Token newObject() {
          Token token = new Token();
          token.home = this;
          return token;
        }

        @Override
        protected void reset(Token token) {
          token.moves = 0;
        }
      };

  static class Input implements Pool.Poolable {
    enum Kind {
      KEY,
      SCROLL
    }

    Kind kind;
    int key;
    float amount;
    boolean handled;

    @Override
    public void reset() {
      handled = false;
    }
  }

  Pool<Input> inputs;

  Input key(int key) {
    Input input = inputs.obtain();
    input.kind = Input.Kind.KEY;
    input.key = key;
    return input;
  }

  Input scroll(boolean up) {
    Input input = inputs.obtain();
    input.kind = Input.Kind.SCROLL;
    input.amount = 1;
    return input;
  }

  float handle(Input input) {
    input.handled = true;
    return input.kind == Input.Kind.KEY ? input.key : input.amount;
  }

  /** It has a reset, but no pool calls it. */
  static class Stopwatch {
    private int laps;
    private float time;

    float lap(float delta) {
      time += delta;
      return time / ++laps;
    }

    void reset() {
      time = 0;
    }
  }

  interface Bonus {
    void pick();
  }

  static class SetUpThroughAnInterface implements Bonus, Pool.Poolable {
    private float time;

    @Override
    public void pick() {
      time = 5;
    }

    boolean isOver(float delta) {
      time -= delta;
      return time < 0;
    }

    @Override
    public void reset() {}
  }

  void pick(Pool<? extends Bonus> bonuses) {
    bonuses.obtain().pick();
  }

  /** A framework takes it from the pool. */
  static class Component implements Pool.Poolable {
    float radius;
    float intensity = 1;
    boolean dirty;

    float brightness() {
      if (dirty) {
        radius = Math.abs(radius);
        dirty = false;
      }
      return radius * intensity;
    }

    void invalidate() {
      dirty = true;
    }

    @Override
    public void reset() {
      radius = 0;
    }
  }

  void load(Component light, float[] saved) {
    light.radius = saved[0];
    light.intensity = saved[1];
  }

  static class Cell implements Pool.Poolable {
    int span;
    int padding;
    float x;

    @Override
    public void reset() {}
  }

  Cell cell(Pool<Cell> cells, int span) {
    Cell cell = cells.obtain();
    cell.span = span;
    if (span < 1) {
      cell.padding = 0;
    } else if (span == 1) {
      cell.padding = 4;
    } else if (span > 1) {
      cell.padding = 2;
    }
    return cell;
  }

  void layOut(Array<Cell> row) {
    float x = 0;
    for (Cell cell : row) {
      cell.x = x;
      x += cell.span + cell.padding;
    }
  }

  float left(Cell cell) {
    return cell.x;
  }

  /** Action.reset() calls restart(). */
  static class ResetByAHook extends Action {
    private float time;

    @Override
    public boolean act(float delta) {
      time += delta;
      return time > 1;
    }

    @Override
    public void restart() {
      time = 0;
    }
  }

  interface Wired {
    void wire(Object world);
  }

  static class WiredOnce implements Wired, Pool.Poolable {
    private Object world;
    private int age;

    @Override
    public void wire(Object world) {
      this.world = world;
    }

    boolean isOld() {
      return world != null && age++ > 3;
    }

    @Override
    public void reset() {
      age = 0;
    }
  }

  static class WiringPool extends Pool<Wired> {
    @Override
    protected Wired newObject() {
      Wired made = java.util.Objects.requireNonNull(new WiredOnce());
      made.wire(this);
      return made;
    }
  }
}
