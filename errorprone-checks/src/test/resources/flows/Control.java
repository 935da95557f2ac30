class Control {
  enum Mode { KEEP, RESET }
  FramePool<float[]> pool;
  boolean owned, running;
  void risky() throws IOException {}
  void tick() {}

  void backEdge(int n) { float[] v = pool.obtainOrThrow();
    for (int i = 0; i < n; i++) {
      v[0]++; // BUG: UseAfterReclaim
      pool.reset(); } }
  void freshEachTime(int n) { for (int i = 0; i < n; i++) { float[] v = pool.obtainOrThrow(); v[0]++; pool.reset(); } }
  void previous(int n) { float[] last = null;
    while (n-- > 0) { float[] v = pool.obtainOrThrow();
      if (last != null) { v[0] = last[0]; } // BUG: UseAfterReclaim
      last = v; pool.reset(); } }
  void resetThenBreak(int n) { float[] v = pool.obtainOrThrow(); for (int i = 0; i < n; i++) { v[0]++; if (v[0] > 3) { pool.reset(); break; } } }
  void resetThenContinue(int n) { float[] v = pool.obtainOrThrow();
    outer: for (int i = 0; i < n; i++) { for (int k = 0; k < n; k++) {
      v[0]++; // BUG: UseAfterReclaim
      if (k == 7) { pool.reset(); continue outer; } } } }
  void onlyFirstTime(int n) { float[] v = null; for (int i = 0; i < n; i++) { if (i == 0) { pool.reset(); v = pool.obtainOrThrow(); } v[0]++; } }
  void once() { float[] v = pool.obtainOrThrow(); for (int i = 0; i < 1; i++) { v[0]++; pool.reset(); } }
  void doOnce() { float[] v = pool.obtainOrThrow(); do { v[0]++; pool.reset(); } while (false); }
  void afterLongLoop() { float[] v = pool.obtainOrThrow(); for (int i = 0; i < 1000; i++) { tick(); } pool.reset();
    v[0]++; // BUG: UseAfterReclaim
  }
  void afterGameLoop() { float[] v = pool.obtainOrThrow(); running = true; while (running) { pool.reset(); tick(); }
    v[0]++; // BUG: UseAfterReclaim
  }
  void forever() { float[] v = pool.obtainOrThrow(); while (true) {
    v[0]++; // BUG: UseAfterReclaim
    pool.reset(); } }
  void flag(boolean c) { float[] v = pool.obtainOrThrow(); boolean gone = false; if (c) { pool.reset(); gone = true; } if (!gone) { v[0]++; } }
  void flagChanged(boolean c) { float[] v = pool.obtainOrThrow(); if (c) { pool.reset(); } c = !c;
    if (c) { return; }
    v[0]++; // BUG: UseAfterReclaim
  }
  void fieldGuard() { float[] v = pool.obtainOrThrow(); if (owned) { pool.reset(); } tick(); if (!owned) { v[0]++; } }
  void nullGuard(Object cache) { float[] v = pool.obtainOrThrow(); if (cache == null) { pool.reset(); } if (cache != null) { v[0]++; } }
  void nulled(boolean c) { float[] v = pool.obtainOrThrow(); if (c) { pool.reset(); v = null; } if (v != null) { v[0]++; } }
  void compound(boolean a, boolean b) { float[] v = pool.obtainOrThrow(); if (a && b) { pool.reset(); } if (!a || !b) { v[0]++; } }
  void compoundWrong(boolean a, boolean b) { float[] v = pool.obtainOrThrow(); if (a || b) { pool.reset(); }
    if (!a) { v[0]++; } // BUG: UseAfterReclaim
  }
  void ranges(int n) { float[] v = pool.obtainOrThrow(); if (n > 10) { pool.reset(); } if (n < 5) { v[0]++; } }
  void enums(Mode mode) { float[] v = pool.obtainOrThrow(); switch (mode) { case RESET -> pool.reset(); default -> {} } if (mode == Mode.KEEP) { v[0]++; } }
  void fallThrough(int op) { float[] v = pool.obtainOrThrow(); switch (op) { case 0: pool.reset(); case 1:
    v[0]++; // BUG: UseAfterReclaim
    break; default: } }
  void noFallThrough(int op) { float[] v = pool.obtainOrThrow(); switch (op) { case 0: pool.reset(); break; case 1: v[0]++; break; default: } }
  void switchValue(String op, float[] own) { float[] v = switch (op) { case "own" -> own; default -> { yield pool.obtainOrThrow(); } }; pool.reset();
    v[0]++; // BUG: UseAfterReclaim
  }
  void pattern() { Object any = pool.obtainOrThrow(); pool.reset();
    if (any instanceof float[] v) { v[0]++; } // BUG: UseAfterReclaim
  }
  void inFinally() { float[] v = pool.obtainOrThrow(); try { pool.reset(); } finally {
    v[0]++; // BUG: UseAfterReclaim
  } }
  float resetInFinally() { float[] v = pool.obtainOrThrow(); try { return v[0]; } finally { pool.reset(); } }
  float[] returnedPastFinally() { try {
    return pool.obtainOrThrow(); // BUG: BorrowEscapes
  } finally { pool.reset(); } }
  void inCatch() { float[] v = pool.obtainOrThrow(); try { pool.reset(); risky(); } catch (IOException e) {
    v[0]++; // BUG: UseAfterReclaim
  } }
  void catchBeforeReset() { float[] v = pool.obtainOrThrow(); try { risky(); pool.reset(); } catch (IOException e) { v[0]++; } }
  void catchAnythingBeforeReset() { float[] v = pool.obtainOrThrow(); try { tick(); pool.reset(); } catch (RuntimeException e) { v[0]++; } }
  void resetAndThrow(boolean bad) { float[] v = pool.obtainOrThrow(); if (bad) { pool.reset(); throw new IllegalStateException(); } v[0]++; }
  void nestedScopes() { float[] kept; try (var outer = pool.push()) { kept = pool.obtainOrThrow(); float[] inner;
    try (var s = pool.push()) { inner = pool.obtainOrThrow(); } kept[0]++;
    inner[0]++; // BUG: UseAfterReclaim
  } }
  void outerClosesInner() { Scope outer = pool.push(); Scope inner = pool.push(); float[] v = pool.obtainOrThrow(); outer.close();
    v[0]++; // BUG: UseAfterReclaim
  }
  void closedTwice() { Scope s = pool.push(); s.close(); float[] v = pool.obtainOrThrow(); s.close(); v[0]++; }
  void unbalanced(boolean skip) {
    Scope s = pool.push(); // BUG: AllocatorProtocol
    if (skip) { return; } s.close(); }
  void balancedByGuard(boolean c) { Scope s = null; if (c) { s = pool.push(); } tick(); if (s != null) { s.close(); } }
  void throwsOut(boolean bad) { Scope s = pool.push(); if (bad) { throw new IllegalStateException(); } s.close(); }
  Scope handedOver(boolean skip) { Scope s = pool.push(); if (skip) { s.close(); return null; } return s; }
  void skippedInLoop(int n) { for (int i = 0; i < n; i++) {
    Scope s = pool.push(); // BUG: AllocatorProtocol
    if (i % 3 == 1) { continue; } s.close(); } }
  @SuppressWarnings("UseAfterReclaim") void suppressed() { float[] v = pool.obtainOrThrow(); pool.reset(); v[0]++; }
  void oneFinding() { float[] v = pool.obtainOrThrow(); pool.reset();
    v[0]++; // BUG: UseAfterReclaim
    v[1]++;
  }
  static class Initialisers {
    final FramePool<float[]> pool = new FramePool<>(4, () -> new float[1]);
    float[] kept = pool.obtainOrThrow(); // BUG: BorrowEscapes
    float copied = pool.obtainOrThrow()[0];
    { float[] v = pool.obtainOrThrow(); pool.reset();
      v[0]++; // BUG: UseAfterReclaim
    }
    Initialisers() {} Initialisers(int unused) {}
  }
}
