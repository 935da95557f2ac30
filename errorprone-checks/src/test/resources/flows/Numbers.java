class Numbers {
  FramePool<float[]> pool;
  boolean[] dead; int[] states; float[] health; float time;
  native void draw(float x, String label);
  native boolean more();

  void sameElement(int i) { float[] v = pool.obtainOrThrow(); if (dead[i]) { pool.reset(); } if (!dead[i]) { v[0]++; } }
  void sameState(int i) { float[] v = pool.obtainOrThrow(); if (states[i] == 2) { pool.reset(); } if (states[i] != 2) { v[0]++; } }
  void sameFloat(int i) { float[] v = pool.obtainOrThrow(); if (health[i] < 1) { pool.reset(); } if (!(health[i] < 1)) { v[0]++; } }
  void floatLocal(float a) { float[] v = pool.obtainOrThrow(); float left = a * time; if (left < 1) { pool.reset(); } if (!(left < 1)) { v[0]++; } }
  void floatChanged(int i) { float[] v = pool.obtainOrThrow(); if (health[i] < 1) { pool.reset(); } health[i] += time;
    if (!(health[i] < 1)) { v[0]++; } // BUG: UseAfterReclaim
  }
  void twoSums(float a, float b) { float[] v = pool.obtainOrThrow(); if (a + b < 1) { pool.reset(); }
    if (!(a - b < 1)) { v[0]++; } // BUG: UseAfterReclaim
  }
  float inSum() { float[] v = pool.obtainOrThrow(); pool.reset();
    return time * -(2 + (int) v[1]); // BUG: UseAfterReclaim
  }
  void inArgument() { float[] v = pool.obtainOrThrow(); pool.reset();
    draw(v.length / 2f, ""); // BUG: UseAfterReclaim
  }
  void inText() { float[] v = pool.obtainOrThrow(); pool.reset();
    draw(0, "x = " + v[0]); // BUG: UseAfterReclaim
  }
  void inCompound() { float[] v = pool.obtainOrThrow(); pool.reset();
    v[0] *= time; // BUG: UseAfterReclaim
  }
  float resetAndGet() { pool.reset(); return 1; }
  float betweenOperands() { float[] v = pool.obtainOrThrow(); return v[0] + resetAndGet()
      + v[1]; // BUG: UseAfterReclaim
  }
  float afterOperands() { float[] v = pool.obtainOrThrow(); return v[0] + v[1] + resetAndGet(); }
  void inIdleBranch() { float[] v = pool.obtainOrThrow(); pool.reset();
    if (v[0] > time) {} // BUG: UseAfterReclaim
  }
  void afterIdleLoop() { float[] v = pool.obtainOrThrow(); pool.reset(); while (time * 2 > 1) {}
    v[0]++; // BUG: UseAfterReclaim
  }
  void onlyANumberChanges() { float[] v = pool.obtainOrThrow(); pool.reset(); int phase = 0;
    while (more()) {
      if (phase == 1) { v[0]++; } // BUG: UseAfterReclaim
      phase = 1; } }
  void floatRanges(float t) { float[] v = pool.obtainOrThrow(); if (t > 1f) { pool.reset(); } if (t < 0.5) { v[0]++; } if (t == -2) { v[0]++; } }
  void betweenIntegers(float t) { float[] v = pool.obtainOrThrow(); if (t > 0 && t < 1) { pool.reset(); }
    v[0]++; // BUG: UseAfterReclaim
  }
  void overlappingRanges(double t) { float[] v = pool.obtainOrThrow(); if (t > -0.75) { pool.reset(); }
    if (t < -0.5) { v[0]++; } // BUG: UseAfterReclaim
  }
  void sameSum(float a, float b) { float[] v = pool.obtainOrThrow(); if (a + b > 1) { pool.reset(); } if (a + b <= 1) { v[0]++; } }
  void floatSet() { float[] v = pool.obtainOrThrow(); float left = 1; if (more()) { pool.reset(); left = 0; } if (left > 0) { v[0]++; } }
  void elementSet(int i) { float[] v = pool.obtainOrThrow(); if (more()) { pool.reset(); dead[i] = true; } if (!dead[i]) { v[0]++; } }
  void elementEndsLoop() { float[] v = pool.obtainOrThrow(); boolean[] done = {false}; while (!done[0]) { v[0]++; if (more()) { pool.reset(); done[0] = true; } } }
  void otherElement(int i) { float[] v = pool.obtainOrThrow(); if (dead[i]) { pool.reset(); }
    if (!dead[i + 1]) { v[0]++; } // BUG: UseAfterReclaim
  }
  void elementMayBeOverwritten(int i, int k) { float[] v = pool.obtainOrThrow(); if (dead[i]) { pool.reset(); } dead[k] = false;
    if (!dead[i]) { v[0]++; } // BUG: UseAfterReclaim
  }
  void arrayRefilled(int i) { float[] v = pool.obtainOrThrow(); if (dead[i]) { pool.reset(); } Arrays.fill(dead, false);
    if (!dead[i]) { v[0]++; } // BUG: UseAfterReclaim
  }
}
