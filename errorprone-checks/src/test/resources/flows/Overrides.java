import com.badlogic.gdx.utils.Pool;

class Overrides {
  abstract static class Effect {
    Pool<float[]> pool;
    float[] points;
    float[] spare;

    abstract void ended();

    void hidden() {}

    void finish() {
      ended();
      points[0]++; // BUG: PossibleUseAfterReclaim
    }

    void finishAnother(Effect other) {
      other.ended();
      other.points[0]++;
    }

    void hide() {
      hidden();
      spare[0]++;
    }
  }

  static class Trail extends Effect {
    @Override
    void ended() {
      pool.free(points);
    }

    @Override
    void hidden() {
      pool.free(spare);
      spare = pool.obtain();
    }
  }

  abstract static class Glow extends Effect {
    void aSiblingDoesNotCount() {
      ended();
      points[0]++;
    }
  }

  static class Fading {
    Pool<float[]> pool;

    boolean lingers() {
      return false;
    }

    void behindAHooksDefault(float[] points) {
      pool.free(points);
      if (lingers()) {
        points[0]++; // BUG: UseAfterReclaim
      }
    }
  }

  static class Timer {
    int turns;

    void rang() {}

    void countsAfterwards() {
      rang();
      turns++; // BUG: PossibleUseAfterReclaim
    }

    void countsFirst() {
      turns++;
      rang();
    }
  }

  static class OneShot extends Timer {
    Pool<OneShot> home;

    @Override
    void rang() {
      home.free(this);
      home = null;
    }
  }
}
