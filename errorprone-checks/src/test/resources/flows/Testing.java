import org.jspecify.annotations.Nullable;

class Testing {
  interface Sink { void take(float[] v); void tolerate(@Nullable float[] v); void lenient(float @Nullable [] v); void declared(@Fallible float[] v); }
  interface Source { @Fallible float[] find(); }
  FramePool<float[]> pool; Source source;
  float[] plain; @Fallible float[] tolerant;

  static boolean present(float[] v) { return v != null; }
  static boolean missing(float[] a, float[] b) { return a == null || b == null; }
  static void careful(float[] v) { if (v != null) { v[0]++; } }
  static void careless(float[] v) { v[0]++; }
  static void testsTooLate(float[] v) { v[0]++; if (v == null) { return; } }
  static float[] orFail(float[] v) { if (v == null) { fail(); } return v; }
  static void fail() { throw new IllegalStateException(); }
  float[] handsOn() { return pool.obtain(); }
  float[] preparesAndHandsOn() { float[] v = pool.obtain(); if (v == null) { return null; } v[0] = 0; return v; }
  float[] fallsBack() { float[] v = pool.obtain(); return v != null ? v : new float[4]; }

  void tested(boolean c) {
    float[] a = pool.obtain(); if (a != null && a[0] > 0) { a[1]++; }
    float[] b = pool.obtain(); if (!(null == b || c)) { b[0]++; }
    float[] d = pool.obtain(); boolean ok = d != null; if (ok) { d[0]++; }
    float[] e = Objects.requireNonNull(pool.obtain()); e[0]++;
    if (pool.obtain() instanceof Object o) { o.hashCode(); }
    float[] f = pool.obtain(); while (f == null) { pool.reset(); f = pool.obtain(); } f[0]++;
    float[] g = pool.obtain(); if (present(g)) { g[0]++; }
    float[] h = pool.obtain(); float[] i = pool.obtain(); if (missing(h, i)) { return; } h[0] = i[0];
    careful(pool.obtain()); orFail(pool.obtain())[0]++; fallsBack()[0]++; pool.obtain();
  }
  void asserted() { float[] v = pool.obtain(); assert v != null;
    v[0]++; // BUG: UncheckedAllocation
  }
  void wrongBranch() { float[] v = pool.obtain(); if (v == null) {
    v[0]++; // BUG: UncheckedAllocation
  } }
  void onlyLogged() { float[] v = pool.obtain(); if (v == null) { System.out.println("full"); }
    v[0]++; // BUG: UncheckedAllocation
    v[1]++;
  }
  void wrongOneTested() { float[] a = pool.obtain(); float[] b = pool.obtain(); if (a == null) { return; }
    b[0]++; // BUG: UncheckedAllocation
  }
  void retriedOnce() { float[] v = pool.obtain(); if (v == null) { pool.reset(); v = pool.obtain(); }
    v[0]++; // BUG: UncheckedAllocation
  }
  void passed(Sink sink) { sink.lenient(pool.obtain()); sink.declared(pool.obtain());
    sink.take(pool.obtain()); // BUG: UncheckedAllocation
    careless(pool.obtain()); // BUG: UncheckedAllocation
    testsTooLate(pool.obtain()); // BUG: UncheckedAllocation
  }
  void dutyHandedOn() {
    handsOn()[0]++; // BUG: UncheckedAllocation
    preparesAndHandsOn()[0]++; // BUG: UncheckedAllocation
    float[] v = preparesAndHandsOn(); if (v != null) { v[0]++; }
  }
  void stored() { tolerant = source.find();
    plain = source.find(); // BUG: UncheckedAllocation
  }
  void storedThenTested() { plain = source.find(); if (plain == null) { throw new IllegalStateException(); } }
  void badCapacity() {
    new FramePool<>(-1, Object::new).reset(); // BUG: InvalidAllocatorArgument
  }
}
