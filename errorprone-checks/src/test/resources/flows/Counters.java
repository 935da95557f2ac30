class Counters {
  FramePool<float[]> pool;
  int frame;
  native boolean more();

  void last(int n) { float[] v = pool.obtainOrThrow(); for (int i = 0; i < n; i++) { v[0]++; if (i == n - 1) { pool.reset(); } } }
  void next(int n) { float[] v = pool.obtainOrThrow(); for (int i = 0; i < n; i++) { v[0]++; if (1 + i == n) { pool.reset(); } } }
  void down(int n) { float[] v = pool.obtainOrThrow(); for (int i = n - 1; i >= 0; i--) { v[0]++; if (i == 0) { pool.reset(); } } }
  void inclusive(long n) { float[] v = pool.obtainOrThrow(); for (long i = 0; i <= n; i++) { v[0]++; if (i == n) { pool.reset(); } } }
  void constant() { float[] v = pool.obtainOrThrow(); for (int i = 0; i < 10; i++) { v[0]++; if (i == 9) { pool.reset(); } } }
  void ofList(List<String> all) { float[] v = pool.obtainOrThrow(); for (int i = 0; i < all.size(); i++) { v[0]++; if (i == all.size() - 1) { pool.reset(); } } }
  void ofArray(int[] all) { float[] v = pool.obtainOrThrow(); for (int i = 0; i < all.length; i++) { boolean last = i >= all.length - 1; v[0]++; if (last) { pool.reset(); } } }
  void skipsToEnd(int n) { float[] v = pool.obtainOrThrow(); for (int i = 0; i < n; i++) { v[0]++; if (more()) { pool.reset(); i = n; } } }
  void lastButOne(int n) { float[] v = pool.obtainOrThrow();
    for (int i = 0; i < n; i++) {
      v[0]++; // BUG: UseAfterReclaim
      if (i == n - 2) { pool.reset(); } } }
  void oneTooMany(int n) { float[] v = pool.obtainOrThrow();
    for (int i = 0; i <= n; i++) {
      v[0]++; // BUG: UseAfterReclaim
      if (i == n - 1) { pool.reset(); } } }
  void halfWay() { float[] v = pool.obtainOrThrow();
    for (int i = 0; i < 100; i++) {
      v[0]++; // BUG: UseAfterReclaim
      if (i == 50) { pool.reset(); } } }
  void afterLast(int n) { float[] v = pool.obtainOrThrow(); for (int i = 0; i < n; i++) { if (i == n - 1) { pool.reset(); } }
    v[0]++; // BUG: UseAfterReclaim
  }
  void afterRange(int from) { float[] v = pool.obtainOrThrow(); for (int i = from; i < from + 100; i = i + 1) { pool.reset(); }
    v[0]++; // BUG: UseAfterReclaim
  }
  void lateStep() { float[] v = pool.obtainOrThrow(); int hits = 0;
    for (int i = 0; more(); i++) { if (i > 0) { hits++; } if (hits == 40) { pool.reset(); } }
    v[0]++; // BUG: UseAfterReclaim
  }
  void inField() { float[] v = pool.obtainOrThrow(); frame = 0; while (frame < 60) { frame++; if (frame == 30) { pool.reset(); } }
    v[0]++; // BUG: UseAfterReclaim
  }
  void inElement() { float[] v = pool.obtainOrThrow(); int[] count = {0}; count[0] = 0; while (count[0] < 60) { count[0]++; if (count[0] == 30) { pool.reset(); } }
    v[0]++; // BUG: UseAfterReclaim
  }
  void throughAnother() { float[] v = pool.obtainOrThrow(); int i = 0; while (i < 60) { int next = i + 2; if (next == 30) { pool.reset(); } i = next; }
    v[0]++; // BUG: UseAfterReclaim
  }
  void nested(int n) { float[] v = pool.obtainOrThrow();
    for (int row = 0; row < n; row++) { for (int i = 0; i < n; i++) {
      v[0]++; // BUG: UseAfterReclaim
      if (i == n - 1) { pool.reset(); } } } }
  void nextElement(com.badlogic.gdx.utils.Pool<float[]> owner, float[][] all, int from) {
    for (int i = from; i < all.length - 1; i++) {
      all[i][0]++; // BUG: UseAfterReclaim
      owner.free(all[i + 1]); } }
  void lateBreak() { float[] v = pool.obtainOrThrow(); int n = 0; while (true) { if (n++ >= 2) { break; } } pool.reset();
    v[0]++; // BUG: UseAfterReclaim
  }
  void lateExit() { float[] v = pool.obtainOrThrow(); int n = 0; while (n++ < 5) {} pool.reset();
    v[0]++; // BUG: UseAfterReclaim
  }
  void lateInnerLoop(int n) { float[] v = pool.obtainOrThrow(); for (int i = 0; i < n; i++) { for (int k = 0; k < i; k++) { pool.reset(); } }
    v[0]++; // BUG: UseAfterReclaim
  }
  void shortLoop() { float[] v = pool.obtainOrThrow(); int i = 0; for (int k = 0; k < 2; k++) { i++; } if (i != 2) { pool.reset(); } v[0]++; }
  void afterSum(float[] w, int n) { float sum = 0; for (int i = 0; i < n; i++) { sum += w[i]; } float[] v = pool.obtainOrThrow();
    for (int i = 0; i < n; i++) {
      v[0] = w[i] / sum; // BUG: UseAfterReclaim
      pool.reset(); } }
  void runnerUp(int[] all) { int best = -1; int second = -1; for (int i = 0; i < all.length; i++) { if (all[i] > 0) { second = best; best = i; } }
    if (second >= 0) { pool.obtain()[0] = 1; } // BUG: UncheckedAllocation
  }
}
