class Keeping {
  static float[] global;
  static class Slot { float[] value; }
  @View static class Batch { float[] current; void begin(FramePool<float[]> from) { current = from.obtainOrThrow(); } float first() { return current[0]; } }
  static class Builder { final List<float[]> parts = new ArrayList<>(); Builder add(float[] part) { parts.add(part); return this; } float sum() { float s = 0; for (float[] p : parts) { s += p[0]; } return s; } }
  interface Cache { void put(@Retained float[] value); void look(float[] value); }
  FramePool<float[]> pool, other;
  float[] field; Slot slot; Builder builder; Cache cache; Batch batch;
  final List<float[]> history = new ArrayList<>();
  final Map<String, List<float[]>> byName = new HashMap<>();
  @BorrowedFrom("pool") final List<float[]> draws = new ArrayList<>();
  @BorrowedFrom("pool") float[] current;
  @BorrowedFrom float[] anything;

  void inField() {
    field = pool.obtainOrThrow(); // BUG: BorrowEscapes
  }
  void copyInField() { field = pool.obtainOrThrow().clone(); }
  void inStatic() {
    global = pool.obtainOrThrow(); // BUG: BorrowEscapes
  }
  void belowField() {
    slot.value = pool.obtainOrThrow(); // BUG: BorrowEscapes
  }
  void inCallersObject(Slot out) { out.value = pool.obtainOrThrow(); }
  void callersObjectIsAField() {
    inCallersObject(slot); // BUG: BorrowEscapes
  }
  void callersObjectIsLocal() { Slot local = new Slot(); inCallersObject(local); local.value[0]++; }
  void holderStoredLater() { Slot local = new Slot(); local.value = pool.obtainOrThrow();
    slot = local; // BUG: BorrowEscapes
  }
  void aliasOfField() { List<float[]> all = history;
    all.add(pool.obtainOrThrow()); // BUG: BorrowEscapes
  }
  void nested(String name) {
    byName.computeIfAbsent(name, n -> new ArrayList<>()).add(pool.obtainOrThrow()); // BUG: BorrowEscapes
  }
  void keep(float[] v) { remember(v); } void remember(float[] v) { if (v[0] > 0) { history.add(v); } }
  void twoCallsAway() {
    keep(pool.obtainOrThrow()); // BUG: BorrowEscapes
  }
  void callerOfAFaultyMethod() { inField(); }
  void retained() { float[] v = pool.obtainOrThrow(); cache.look(v);
    cache.put(v); // BUG: BorrowEscapes
  }
  float localBuilder() { float sum = new Builder().add(pool.obtainOrThrow()).add(pool.obtainOrThrow()).sum(); pool.reset(); return sum; }
  void builderInField() {
    builder.add(pool.obtainOrThrow()); // BUG: BorrowEscapes
  }
  float builderFinishedLate() { Builder b = new Builder().add(pool.obtainOrThrow()); pool.reset();
    return b.sum(); // BUG: UseAfterReclaim
  }
  float viewReused() { Batch b = new Batch(); b.begin(pool); pool.reset(); b.begin(pool); return b.first(); }
  float viewStale() { Batch b = new Batch(); b.begin(pool); pool.reset();
    return b.first(); // BUG: UseAfterReclaim
  }
  void viewKept() { Batch b = new Batch(); b.begin(pool);
    batch = b; // BUG: BorrowEscapes
  }
  void declared() { draws.add(pool.obtainOrThrow()); current = pool.obtainOrThrow(); anything = other.obtainOrThrow(); }
  void declaredForAnother() {
    current = other.obtainOrThrow(); // BUG: BorrowEscapes
  }
  void submit() { for (float[] v : draws) { v[0]++; } }
  void declaredReadLate() { pool.reset();
    submit(); // BUG: UseAfterReclaim
  }
  void declaredFieldReadLate() { pool.reset();
    current[0]++; // BUG: UseAfterReclaim
  }
  void forget() { draws.clear(); current = null; }
  void declaredCleared() { pool.reset(); forget(); submit(); if (current != null) { current[0]++; } }
  void rebuild() { draws.clear(); draws.add(pool.obtainOrThrow()); submit(); }
  void declaredRebuilt() { pool.reset(); rebuild(); }
  void declaredOutlivesScope() { try (var s = pool.push()) { pool.obtainOrThrow()[0]++; } submit(); }
  void faultyEnd() { pool.reset();
    for (float[] v : draws) { v[0]++; } // BUG: UseAfterReclaim
    draws.clear(); }
  void callerIsNotBlamed() { faultyEnd(); }
}
