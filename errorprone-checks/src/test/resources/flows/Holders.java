class Holders {
  static class Box { float[] value; int count; Box(float[] value) { this.value = value; } float first() { return value[0]; } int count() { return count; } void set(float[] v) { value = v; } }
  record Pair(float[] left, float[] right) {}
  static class Copier { final float x; Copier(float[] v) { x = v[0]; } }
  interface Sink { void take(List<float[]> all); }
  FramePool<float[]> pool, other;

  void list() { List<float[]> all = new ArrayList<>(); all.add(pool.obtainOrThrow()); pool.reset();
    all.get(0)[0]++; // BUG: UseAfterReclaim
  }
  void listCleared(int n) { List<float[]> all = new ArrayList<>(); for (int i = 0; i < n; i++) { all.add(pool.obtainOrThrow()); for (float[] v : all) { v[0]++; } pool.reset(); all.clear(); } }
  void listNotCleared(int n) { List<float[]> all = new ArrayList<>(); for (int i = 0; i < n; i++) { all.add(pool.obtainOrThrow());
    for (float[] v : all) { // BUG: UseAfterReclaim
      v[0]++; } pool.reset(); } }
  int onlyCounted() { List<float[]> all = new ArrayList<>(); all.add(pool.obtainOrThrow()); pool.reset(); return all.size(); }
  void positions() { List<float[]> all = new ArrayList<>(); all.add(pool.obtainOrThrow()); all.add(other.obtainOrThrow()); pool.reset(); all.get(1)[0]++; }
  void passedOn(Sink sink) { List<float[]> all = List.of(pool.obtainOrThrow()); pool.reset();
    sink.take(all); // BUG: UseAfterReclaim
  }
  void map() { Map<String, float[]> all = new HashMap<>(); all.put("a", pool.obtainOrThrow()); all.put("b", new float[1]); pool.reset(); all.get("b")[0]++;
    all.get("a")[0]++; // BUG: UseAfterReclaim
  }
  void array(int n) { float[][] all = new float[n][]; for (int i = 0; i < n; i++) { all[i] = pool.obtainOrThrow(); } pool.reset(); for (int i = 0; i < n; i++) {
    all[i][0]++; // BUG: UseAfterReclaim
  } }
  void arrayRefilled(int n) { float[][] all = new float[n][]; for (int i = 0; i < n; i++) { all[i] = pool.obtainOrThrow(); } pool.reset();
    for (int i = 0; i < n; i++) { all[i] = pool.obtainOrThrow(); } for (float[] v : all) { v[0]++; } }
  void wrapper() { Box box = new Box(pool.obtainOrThrow()); pool.reset(); box.count();
    box.first(); // BUG: UseAfterReclaim
  }
  void wrapperRefilled() { Box box = new Box(pool.obtainOrThrow()); pool.reset(); box.set(new float[1]); box.first(); }
  void record() { Pair pair = new Pair(pool.obtainOrThrow(), new float[1]); pool.reset(); pair.right()[0]++;
    pair.left()[0]++; // BUG: UseAfterReclaim
  }
  float copier() { Copier c = new Copier(pool.obtainOrThrow()); pool.reset(); return c.x; }
  void wrappersInList() { List<Box> all = new ArrayList<>(); all.add(new Box(pool.obtainOrThrow())); pool.reset();
    for (Box box : all) { box.first(); } // BUG: UseAfterReclaim
  }
  void optional() { Optional<float[]> v = Optional.ofNullable(pool.obtain()); pool.reset();
    v.ifPresent(x -> x[0]++); // BUG: UseAfterReclaim
  }
  void stream(List<String> names) { List<float[]> all = names.stream().map(name -> pool.obtainOrThrow()).collect(Collectors.toList()); pool.reset();
    all.forEach(v -> v[0]++); // BUG: UseAfterReclaim
  }
  List<Float> streamOfCopies(List<String> names) { List<Float> all = names.stream().map(name -> pool.obtainOrThrow()).map(v -> v[0]).toList(); pool.reset(); return all; }
  void fill(List<float[]> out) { out.add(pool.obtainOrThrow()); }
  void filledByCallee() { List<float[]> all = new ArrayList<>(); fill(all); pool.reset();
    all.get(0)[0]++; // BUG: UseAfterReclaim
  }
  void leftInCallersList(List<float[]> out) { try (var s = pool.push()) {
    out.add(pool.obtainOrThrow()); // BUG: BorrowEscapes
  } }
  Box returnedInWrapper() { try (var s = pool.push()) {
    return new Box(pool.obtainOrThrow()); // BUG: BorrowEscapes
  } }
  static class Failure extends RuntimeException { final transient float[] data; Failure(float[] data) { this.data = data; } }
  void thrown() { try (var s = pool.push()) {
    throw new Failure(pool.obtainOrThrow()); // BUG: BorrowEscapes
  } }
}
