import com.badlogic.gdx.utils.Pool;

class Callees {
  static class Mob {
    int life;
    boolean hidden;
    int[] wounds;

    boolean dead() {
      return life <= 0;
    }

    void kill() {
      life = 0;
    }

    void revive() {
      life = 10;
    }

    void hide() {
      hidden = true;
    }

    boolean isSpent() {
      return --life < 0;
    }

    boolean hurt() {
      for (int wound : wounds) {
        if (wound > life) {
          return true;
        }
      }
      return false;
    }

    void rest() {
      for (int wound : wounds) {
        life += wound;
      }
    }
  }

  Pool<float[]> pool;
  boolean paused;

  void resume() {
    paused = false;
  }

  void pauseIfLate(int[] delays) {
    for (int delay : delays) {
      if (delay > 16) {
        paused = true;
      }
    }
  }

  void anUnrelatedWrite(Mob mob, float[] v) {
    if (mob.dead()) {
      pool.free(v);
    }
    mob.hide();
    if (!mob.dead()) {
      v[0]++;
    }
  }

  void aWriteThatSettlesTheAnswer(Mob mob, float[] v, boolean hit) {
    if (hit) {
      pool.free(v);
      mob.kill();
    }
    if (!mob.dead()) {
      v[0]++;
    }
  }

  void aWriteThatChangesIt(Mob mob, float[] v) {
    if (mob.dead()) {
      pool.free(v);
    }
    mob.revive();
    if (!mob.dead()) {
      v[0]++; // BUG: UseAfterReclaim
    }
  }

  void aQuestionByNameOnly(Mob mob, float[] v) {
    if (mob.isSpent()) {
      mob.hide();
    } else {
      pool.free(v);
    }
    if (mob.isSpent()) {
      v[0]++; // BUG: UseAfterReclaim
    }
  }

  void aQueryWithALoop(Mob mob, float[] v) {
    if (mob.hurt()) {
      pool.free(v);
    }
    if (!mob.hurt()) {
      v[0]++;
    }
  }

  void aWriteInALoop(Mob mob, float[] v) {
    if (mob.dead()) {
      pool.free(v);
    }
    mob.rest();
    if (!mob.dead()) {
      v[0]++; // BUG: UseAfterReclaim
    }
  }

  void noBodyInView(Mob mob, float[] v) {
    if (Integer.bitCount(mob.life) == 1) {
      pool.free(v);
    }
    if (Integer.bitCount(mob.life) != 1) {
      v[0]++;
    }
  }

  void aFlagThatACalleeLowers(float[] v) {
    if (paused) {
      pool.free(v);
    }
    resume();
    if (!paused) {
      v[0]++; // BUG: UseAfterReclaim
    }
  }

  void aFlagThatACalleeOnlyRaises(float[] v, int[] delays) {
    if (paused) {
      pool.free(v);
    }
    pauseIfLate(delays);
    if (!paused) {
      v[0]++;
    }
  }

  void anUnrelatedTestThatGoesOneWay(Mob mob, Mob other, float[] v) {
    if (other.dead()) {
      if (other.dead()) {
        other.hide();
      }
    }
    if (mob.dead()) {
      pool.free(v);
    }
    if (!mob.dead()) {
      v[0]++;
    }
  }
}
