class Draining {
  FramePool<float[]> pool;
  @BorrowedFrom("pool") final List<float[]> queued = new ArrayList<>();
  native void draw(Object all);

  void polledUntilEmpty(int n) { Deque<float[]> q = new ArrayDeque<>(); while (n-- > 0) { q.add(pool.obtainOrThrow()); while (!q.isEmpty()) { q.poll()[0]++; } pool.reset(); } }
  void polledOnce(int n, boolean ready) { Deque<float[]> q = new ArrayDeque<>(); while (n-- > 0) { q.add(pool.obtainOrThrow());
    draw(q); // BUG: UseAfterReclaim
    if (ready) { q.poll(); } pool.reset(); } }
  void removedByIterator(int n) { List<float[]> all = new ArrayList<>(); while (n-- > 0) { all.add(pool.obtainOrThrow());
    for (var it = all.iterator(); it.hasNext(); ) { it.next()[0]++; it.remove(); } pool.reset(); } }
  void removedFromTheEnd(int n) { List<float[]> all = new ArrayList<>(); while (n-- > 0) { all.add(pool.obtainOrThrow());
    for (int i = all.size() - 1; i >= 0; i--) { all.remove(i)[0]++; } pool.reset(); draw(all); } }
  void someRemoved() { List<float[]> all = new ArrayList<>(); all.add(pool.obtainOrThrow());
    for (var it = all.iterator(); it.hasNext(); ) { if (it.next()[0] < 0) { it.remove(); } } pool.reset();
    draw(all); // BUG: UseAfterReclaim
  }
  void nulledInALoop(float[][] slots, int used) { try (var scope = pool.push()) { slots[0] = pool.obtainOrThrow(); draw(slots); for (int i = 0; i < used; i++) { slots[i] = null; } } }
  void clearedUnlessEmpty() { if (!queued.isEmpty()) { draw(queued); queued.clear(); } pool.reset(); draw(queued); }
  void clearedIfAny() { if (queued.size() > 0) { queued.clear(); } pool.reset(); draw(queued); }
  void clearedIfNotNone() { if (queued.size() != 0) { queued.clear(); } pool.reset(); draw(queued); }
  void clearedIfMany() { if (queued.size() > 1) { queued.clear(); } pool.reset();
    draw(queued); // BUG: UseAfterReclaim
  }
  void resetIfEmpty() { if (queued.isEmpty()) { pool.reset(); } draw(queued); }
  void resetUnlessEmpty() { if (!queued.isEmpty()) { pool.reset(); }
    draw(queued); // BUG: UseAfterReclaim
  }
  void filledAfterTheTest() { if (queued.isEmpty()) { queued.add(pool.obtainOrThrow()); pool.reset(); if (!queued.isEmpty()) {
    draw(queued); // BUG: UseAfterReclaim
  } } }
  void flush() { if (queued.isEmpty()) { return; } draw(queued); queued.clear(); }
  void flushedByAHelper() { queued.add(pool.obtainOrThrow()); flush(); pool.reset(); flush(); }
  void drawAll() { for (int i = 0; i < queued.size(); i++) { draw(queued.get(i)); } }
  void onlyDrawnByAHelper() { queued.add(pool.obtainOrThrow()); drawAll(); pool.reset();
    drawAll(); // BUG: UseAfterReclaim
  }
  void gdxArray(int n) { var all = new com.badlogic.gdx.utils.Array<float[]>(); while (n-- > 0) { all.add(pool.obtainOrThrow()); if (all.size > 0) { draw(all); all.clear(); } pool.reset(); } }
  void gdxArrayFilledAfterTheTest(com.badlogic.gdx.utils.Array<float[]> all) { if (all.size == 0) { all.add(pool.obtainOrThrow()); pool.reset(); if (all.size > 0) {
    draw(all); // BUG: UseAfterReclaim
  } all.clear(); } }
  void streamOfAnIterable() { Iterable<float[]> all = List.of(pool.obtainOrThrow()); var sorted = StreamSupport.stream(all.spliterator(), false).toList(); pool.reset();
    sorted.get(0)[0]++; // BUG: UseAfterReclaim
  }
  String builder(FramePool<StringBuilder> texts) { var text = texts.obtainOrThrow().append("a").append(1); texts.reset();
    return text.toString(); // BUG: UseAfterReclaim
  }
}
