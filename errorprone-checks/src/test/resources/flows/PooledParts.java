import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.scenes.scene2d.*;
import com.badlogic.gdx.scenes.scene2d.actions.*;
import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.Pool;

class PooledParts {
  static class Shot implements Pool.Poolable {
    final Vector2 position = new Vector2();
    Vector2 target;
    Vector2 trail;
    Pool<Vector2> vectors;
    int users;

    @Override
    public void reset() {
      vectors.free(trail);
      trail = null;
    }
  }

  private static final Vector2 CORNER = new Vector2();
  private static final Vector2 ORIGIN = new Vector2();
  final Array<Shot> flying = new Array<>();
  Pool<Shot> shots;

  float itsOwnPart(Shot shot) {
    Vector2 position = shot.position;
    shots.free(shot);
    return position.x; // BUG: UseAfterReclaim
  }

  float whatItOnlyPointsAt(Shot shot) {
    Vector2 target = shot.target;
    shots.free(shot);
    return target.x;
  }

  void freedAgainByItsReset(Shot shot) {
    shot.vectors.free(shot.trail);
    shots.free(shot); // BUG: UseAfterReclaim
  }

  void drop(Shot shot, boolean owned) {
    if (owned) {
      shots.free(shot);
    }
  }

  void underItsCondition(Shot kept, Shot dropped) {
    drop(kept, false);
    drop(dropped, true);
    kept.users++;
    dropped.users++; // BUG: PossibleUseAfterReclaim
  }

  boolean expire(Shot shot) {
    if (shot.position.x > 100) {
      shots.free(shot);
      return true;
    }
    return false;
  }

  void toldByTheResult(Shot shot, Shot other) {
    if (!expire(shot)) {
      shot.users++;
    }
    expire(other);
    other.users++; // BUG: PossibleUseAfterReclaim
  }

  void release(Shot shot) {
    if (--shot.users == 0) {
      shots.free(shot);
    }
  }

  void countedReferences(Shot shot) {
    release(shot);
    shot.position.x++;
  }

  void leftInTheList() {
    for (Shot shot : flying) {
      if (shot.position.y < 0) {
        shots.free(shot); // BUG: PossibleUseAfterReclaim
      }
    }
  }

  void removedToo() {
    for (int i = flying.size - 1; i >= 0; i--) {
      Shot shot = flying.get(i);
      if (shot.position.y < 0) {
        flying.removeIndex(i);
        shots.free(shot);
      }
    }
  }

  void cleanUp() {
    for (Shot shot : flying) {
      shots.free(shot);
    }
  }

  static Vector2 corner(float x) {
    return CORNER.set(x, x);
  }

  static Vector2 origin() {
    return ORIGIN;
  }

  float oneTemporaryTwice() {
    Vector2 near = corner(1);
    Vector2 far = corner(2);
    return near.dst(far); // BUG: PossibleUseAfterReclaim
  }

  float copiedInTime() {
    Vector2 near = corner(1).cpy();
    Vector2 start = origin();
    return near.dst(corner(2)) + start.dst(origin());
  }

  void actions(Actor actor) {
    Action own = new DelayAction(1);
    Action pooled = Actions.delay(1);
    actor.addAction(own);
    actor.addAction(pooled);
    actor.removeAction(own);
    actor.removeAction(pooled);
    actor.addAction(own);
    actor.addAction(pooled); // BUG: UseAfterReclaim
  }
}
