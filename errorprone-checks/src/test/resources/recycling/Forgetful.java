import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.scenes.scene2d.Action;
import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.Pool;
import java.util.ArrayDeque;

/** Each class shows something of its last life. */
class Forgetful {
  static class OptionalReference implements Pool.Poolable {
    private float speed;
    private Vector2 quarry;

    void launch(float speed) {
      this.speed = speed;
    }

    void chase(Vector2 target) {
      quarry = target;
    }

    float pace() {
      return quarry == null ? speed : 2 * speed;
    }

    @Override
    public void reset() { // BUG: IncompleteReset
      speed = 0;
    }
  }

  static class Timer implements Pool.Poolable {
    private float x;
    private float y;
    private float age;

    void init(float x, float y) {
      this.x = x;
      this.y = y;
    }

    boolean isOver(float delta) {
      age += delta;
      return age > x + y;
    }

    @Override
    public void reset() {} // BUG: IncompleteReset
  }

  static class Latch implements Pool.Poolable {
    private boolean exploded;
    private int damage;

    int hit() {
      if (exploded) {
        return 0;
      }
      exploded = true;
      return damage++;
    }

    @Override
    public void reset() { // BUG: IncompleteReset
      damage = 0;
    }
  }

  static class Prop {
    public final Array<Runnable> watchers = new Array<>();
    public int tint;
  }

  static class InheritedCollection extends Prop implements Pool.Poolable {
    @Override
    public void reset() { // BUG: IncompleteReset
      tint = 0;
    }
  }

  static class MutableValue implements Pool.Poolable {
    private final Vector2 velocity = new Vector2();
    private final Vector2 position = new Vector2();

    void push(Vector2 force) {
      velocity.add(force);
      position.add(velocity);
    }

    @Override
    public void reset() { // BUG: IncompleteReset
      position.setZero();
    }
  }

  static class ResetOnOneBranch implements Pool.Poolable {
    private final Color tint = new Color(Color.WHITE);
    private boolean burning;

    void burn() {
      burning = true;
      tint.set(Color.RED);
    }

    void freeze() {
      tint.set(Color.BLUE);
    }

    Color tint() {
      return tint;
    }

    @Override
    public void reset() { // BUG: IncompleteReset
      if (burning) {
        burning = false;
        tint.set(Color.WHITE);
      }
    }
  }

  static class Shot implements Pool.Poolable {
    float range;
    boolean piercing;

    @Override
    public void reset() { // BUG: IncompleteReset
      range = 0;
    }
  }

  Pool<Shot> shots;

  boolean oneOfTwoFactoriesForgets(boolean charged) {
    return (charged ? charged() : plain()).piercing;
  }

  Shot charged() {
    Shot shot = shots.obtain();
    shot.range = 20;
    shot.piercing = true;
    return shot;
  }

  Shot plain() {
    Shot shot = shots.obtain();
    shot.range = 10;
    return shot;
  }

  static class AddsAFieldAndNoReset extends Timer {
    private int bounces; // BUG: IncompleteReset

    boolean bounce() {
      return ++bounces > 3;
    }
  }

  static class SkipsItsSuperclass extends Action {
    private float time;

    @Override
    public boolean act(float delta) {
      time += delta;
      return time > 1;
    }

    @Override
    public void reset() { // BUG: IncompleteReset
      time = 0;
    }
  }

  static class EarlyReturnInSetUp {
    private static final ArrayDeque<EarlyReturnInSetUp> SPARE = new ArrayDeque<>();
    private int format;
    private boolean extended; // BUG: IncompleteReset

    static EarlyReturnInSetUp obtain() {
      return SPARE.isEmpty() ? new EarlyReturnInSetUp() : SPARE.pop();
    }

    void free() {
      SPARE.push(this);
    }

    void begin(int format) {
      this.format = format;
      if (format < 2) {
        return;
      }
      extended = true;
    }

    static int stride(int format) {
      EarlyReturnInSetUp builder = obtain();
      builder.begin(format);
      return builder.extended ? 2 * builder.format : builder.format;
    }
  }

  static class SetUpByItsPool {
    static class Request {
      int target;
      int attempts; // BUG: IncompleteReset
    }

    private final ArrayDeque<Request> spare = new ArrayDeque<>();

    Request take(int target) {
      Request request = spare.isEmpty() ? new Request() : spare.pop();
      request.target = target;
      return request;
    }

    void giveBack(Request request) {
      spare.push(request);
    }

    boolean mayRetry(Request request) {
      return ++request.attempts < 3 && request.target > 0;
    }
  }

  static class FiresOnce extends Action {
    private boolean fired;
    private Runnable task;

    @Override
    public boolean act(float delta) {
      if (!fired) {
        fired = true;
        task.run();
      }
      return true;
    }

    @Override
    public void reset() { // BUG: IncompleteReset
      super.reset();
      task = null;
    }
  }

  static class SetUpSometimes {
    static class Label {
      String text;
      boolean bold; // BUG: IncompleteReset

      String shown() {
        return bold ? "*" + text : text;
      }
    }

    private final ArrayDeque<Label> spare = new ArrayDeque<>();

    Label take(String text, boolean urgent) {
      Label label = spare.isEmpty() ? new Label() : spare.pop();
      label.text = text;
      if (urgent) {
        label.bold = true;
      }
      return label;
    }

    void giveBack(Label label) {
      spare.push(label);
    }
  }
}
