class Helpers {
  @Lender(Lender.Kind.SCOPED) static class Bin { final ArrayDeque<int[]> free = new ArrayDeque<>();
    @Lends int[] take() { return free.isEmpty() ? new int[4] : free.pop(); } void give(@Frees int[] item) { free.push(item); } @Reclaims void drop() { free.clear(); } }
  FramePool<float[]> pool; Bin bin; int[] item; boolean idle;

  static void end(FramePool<?> p) { p.reset(); }
  static void endIfThere(FramePool<?> p) { if (p != null) { p.reset(); } }
  static void endIf(FramePool<?> p, boolean really) { if (really) { p.reset(); } }
  static void endEitherWay(FramePool<?> p, int n) { if (n > 0) { p.reset(); } else { end(p); } }
  static void even(FramePool<?> p, int n) { if (n == 0) { p.reset(); } else { odd(p, n - 1); } }
  static void odd(FramePool<?> p, int n) { even(p, n - 1); }
  static float[] deep(FramePool<float[]> p, int n) { return n == 0 ? p.obtainOrThrow() : deep(p, n - 1); }
  static float[] same(float[] v) { v[0]++; return v; }
  static float balanced(FramePool<float[]> p) { try (var s = p.push()) { return p.obtainOrThrow()[0]; } }
  boolean endIfFull() { if (pool.used() > 9) { pool.reset(); return true; } return false; }
  float[] restart() { pool.reset(); return pool.obtainOrThrow(); }
  void endThenRead(float[] v) { pool.reset(); v[0]++; }
  void readThenEnd(float[] v) { v[0]++; pool.reset(); }
  Scope open() { return pool.push(); }

  void nullTested() { float[] v = pool.obtainOrThrow(); endIfThere(pool);
    v[0]++; // BUG: UseAfterReclaim
  }
  void sometimes(boolean c) { float[] v = pool.obtainOrThrow(); endIf(pool, c);
    v[0]++; // BUG: PossibleUseAfterReclaim
  }
  void never() { float[] v = pool.obtainOrThrow(); endIf(pool, false); v[0]++; }
  void bothBranches(int n) { float[] v = pool.obtainOrThrow(); endEitherWay(pool, n);
    v[0]++; // BUG: UseAfterReclaim
  }
  void recursive(int n) { float[] v = same(deep(pool, n)); odd(pool, n);
    v[0]++; // BUG: UseAfterReclaim
  }
  void calleeHasItsOwnScope() { float[] v = pool.obtainOrThrow(); v[0] = balanced(pool); v[1]++; }
  void resultTells() { float[] v = pool.obtainOrThrow(); if (endIfFull()) { v = pool.obtainOrThrow(); } v[0]++; }
  void newLoanSurvives() { restart()[0]++; }
  void orderInCallee() { readThenEnd(pool.obtainOrThrow()); float[] v = pool.obtainOrThrow();
    endThenRead(v); // BUG: UseAfterReclaim
  }
  void scopeFromHelper() { float[] old = pool.obtainOrThrow(); float[] v; try (Scope s = open()) { v = pool.obtainOrThrow(); } old[0]++;
    v[0]++; // BUG: UseAfterReclaim
  }

  void release(int[] x) { bin.give(x); }
  void releaseIfIdle(int[] x) { if (idle) { bin.give(x); } }
  void releaseItem() { if (item != null) { bin.give(item); } }
  void replaceItem() { item = new int[4]; }
  void freedByHelper() { int[] x = bin.take(); release(x);
    x[0]++; // BUG: UseAfterReclaim
  }
  void maybeFreed() { int[] x = bin.take(); releaseIfIdle(x);
    x[0]++; // BUG: PossibleUseAfterReclaim
  }
  void freesOneOnly() { int[] x = bin.take(); int[] y = bin.take(); bin.give(x); y[0]++; }
  void freedTwice(int[] x) { release(x);
    bin.give(x); // BUG: UseAfterReclaim
  }
  void fieldFreed() { releaseItem();
    item[0]++; // BUG: UseAfterReclaim
  }
  void fieldReplaced() { releaseItem(); replaceItem(); item[0]++; }
  void scopedMayBeKept() { item = bin.take(); }
  void leftDangling() { int[] x = bin.take();
    item = x; // BUG: BorrowEscapes
    bin.give(x); }
  void eachFreed(List<int[]> all) { for (int[] x : all) { bin.give(x); } all.clear(); }
  void eachFreedByIndex() { List<int[]> all = new ArrayList<>(); all.add(bin.take()); all.add(bin.take()); for (int i = 0; i < all.size(); i++) { bin.give(all.get(i)); } }
  void drained(Deque<int[]> all) { while (!all.isEmpty()) { bin.give(all.pop()); } }
  void swept(List<int[]> all) { for (Iterator<int[]> it = all.iterator(); it.hasNext(); ) { int[] x = it.next(); if (x[0] == 0) { bin.give(x); it.remove(); } else { x[0]--; } } for (int[] x : all) { x[1]++; } }
  void sweptBackwards(List<int[]> all) { for (int i = all.size() - 1; i >= 0; i--) { int[] x = all.get(i); if (x[0] == 0) { all.remove(i); bin.give(x); } } }
  void freedThenUnlisted(List<int[]> all, int[] x) { bin.give(x); all.remove(x); }
  void freedInLoop(int[] x, int n) { for (int i = 0; i < n; i++) {
    bin.give(x); // BUG: UseAfterReclaim
  } }
  void walkedTwice(List<int[]> all) { for (int[] x : all) { bin.give(x); }
    for (int[] x : all) { x[0]++; } // BUG: UseAfterReclaim
  }
  void allDropped() { int[] x = bin.take(); bin.drop();
    x[0]++; // BUG: UseAfterReclaim
  }
  void nothingToFree() { List<int[]> none = new ArrayList<>(); none.forEach(bin::give); for (int[] x : none) { bin.give(x); } for (int[] x : none) { x[0]++; } }
}
