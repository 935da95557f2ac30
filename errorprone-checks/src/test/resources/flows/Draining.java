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
  void clearedInALoopThatMayNotRun(int n) { List<float[]> all = new ArrayList<>(); all.add(pool.obtainOrThrow()); pool.reset(); for (int i = 0; i < n; i++) { all.clear(); }
    draw(all); // BUG: UseAfterReclaim
  }
  void freedOnlyWhereEmpty(com.badlogic.gdx.utils.Pool<float[]> spare, boolean fill) { List<float[]> all = new ArrayList<>(); if (fill) { all.add(spare.obtain()); }
    if (!fill) { for (float[] v : all) { spare.free(v); } } for (float[] v : all) { v[0]++; } }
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
  @BorrowedFrom("pool") final Map<String, List<float[]>> buckets = new HashMap<>();
  void fill(String key) { buckets.computeIfAbsent(key, k -> new ArrayList<>()).add(pool.obtainOrThrow()); }
  void emptyBuckets() { for (var bucket : buckets.values()) { bucket.clear(); } }
  void bucketsEmptiedByAHelper() { for (;;) { fill("a"); draw(buckets); emptyBuckets(); pool.reset(); } }
  void bucketsEmptiedByACallback() { for (;;) { fill("a"); draw(buckets); buckets.values().forEach(List::clear); pool.reset(); } }
  void oneBucketEmptied() { for (;;) {
    draw(buckets); fill("a"); // BUG: UseAfterReclaim
    buckets.get("b").clear(); pool.reset(); } }
  void someBucketsEmptied() { fill("a"); for (var bucket : buckets.values()) { if (bucket.hashCode() > 0) { bucket.clear(); } } pool.reset();
    draw(buckets); // BUG: UseAfterReclaim
  }
  static class Layer { final List<float[]> items = new ArrayList<>(); void clear() { items.clear(); } }
  void layersEmptied(int n) { Layer back = new Layer(), front = new Layer(); List<Layer> layers = List.of(back, front);
    while (n-- > 0) { back.items.add(pool.obtainOrThrow()); front.items.add(pool.obtainOrThrow()); draw(layers); for (Layer layer : layers) { layer.clear(); } pool.reset(); } }
  void listsEmptied(int n) { List<float[]> back = new ArrayList<>(), front = new ArrayList<>();
    while (n-- > 0) { back.add(pool.obtainOrThrow()); front.add(pool.obtainOrThrow()); draw(back); draw(front); for (var list : List.of(back, front)) { list.clear(); } pool.reset(); } }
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
