class Lambdas {
  FramePool<float[]> pool;
  ExecutorService workers;
  Runnable callback;
  final List<Runnable> queue = new ArrayList<>();

  void calledLate() { float[] v = pool.obtainOrThrow(); Runnable r = () -> v[0]++; pool.reset();
    r.run(); // BUG: UseAfterReclaim
  }
  void calledInTime() { float[] v = pool.obtainOrThrow(); Runnable r = () -> v[0]++; r.run(); pool.reset(); }
  void reference() { float[] v = pool.obtainOrThrow(); Runnable end = pool::reset; v[0]++; end.run();
    v[1]++; // BUG: UseAfterReclaim
  }
  void supplier() { Supplier<float[]> take = pool::obtainOrThrow; float[] v = take.get(); pool.reset();
    v[0]++; // BUG: UseAfterReclaim
  }
  void anonymous() { float[] v = pool.obtainOrThrow(); Runnable r = new Runnable() { @Override public void run() { v[0]++; } }; r.run(); pool.reset();
    r.run(); // BUG: UseAfterReclaim
  }
  void insideAnonymous() { new Runnable() { @Override public void run() { float[] v = pool.obtainOrThrow(); pool.reset();
    v[0]++; // BUG: UseAfterReclaim
  } }.run(); }
  void insideStored() { callback = () -> { float[] v = pool.obtainOrThrow(); pool.reset();
    v[0]++; // BUG: UseAfterReclaim
  }; }
  void storedResets() { float[] v = pool.obtainOrThrow(); callback = () -> pool.reset(); v[0]++; }
  void stored() { float[] v = pool.obtainOrThrow();
    callback = () -> v[0]++; // BUG: BorrowEscapes
  }
  void storedCopy() { float x = pool.obtainOrThrow()[0]; callback = () -> System.out.println(x); }
  void post(Runnable r) { queue.add(r); }
  void queued() { float[] v = pool.obtainOrThrow();
    post(() -> v[0]++); // BUG: BorrowEscapes
  }
  void now(Runnable r) { r.run(); }
  void runAtOnce(List<String> names) { float[] v = pool.obtainOrThrow(); now(() -> v[0]++); names.forEach(n -> v[0]++); names.removeIf(n -> v[0] > 1); names.sort((a, b) -> (int) v[0]); pool.reset(); }
  void resetInForEach(List<String> names) { float[] v = pool.obtainOrThrow(); names.forEach(n -> {
    v[0]++; // BUG: UseAfterReclaim
    pool.reset(); }); }
  void thread() { float[] v = pool.obtainOrThrow();
    new Thread(() -> v[0]++).start(); // BUG: BorrowEscapes
  }
  void threadJoined() throws Exception { float[] v = pool.obtainOrThrow(); Thread t = new Thread(() -> v[0]++); t.start(); t.join(); pool.reset(); }
  void awaited() throws Exception { float[] v = pool.obtainOrThrow(); workers.submit(() -> v[0]++).get(); CompletableFuture.runAsync(() -> v[1]++).join(); pool.reset(); }
  void awaitedTooLate() throws Exception { float[] v = pool.obtainOrThrow();
    Future<?> f = workers.submit(() -> v[0]++); // BUG: BorrowEscapes
    pool.reset(); f.get(); }
  void awaitedInLoop(int n) throws Exception { List<Future<?>> all = new ArrayList<>(); for (int i = 0; i < n; i++) { float[] v = pool.obtainOrThrow(); all.add(workers.submit(() -> v[0]++)); } for (Future<?> f : all) { f.get(); } pool.reset(); }
  void invokeAll() throws Exception { float[] v = pool.obtainOrThrow(); List<Callable<Float>> jobs = new ArrayList<>(); jobs.add(() -> v[0]); jobs.add(() -> v[1]); workers.invokeAll(jobs); pool.reset(); }
  void later(float[] v) { workers.execute(() -> v[0]++); }
  void deferredByCallee() {
    later(pool.obtainOrThrow()); // BUG: BorrowEscapes
  }
  void andWait(Runnable r) throws Exception { workers.submit(r).get(); }
  void awaitedByCallee() throws Exception { float[] v = pool.obtainOrThrow(); andWait(() -> v[0]++); }
  <T> T withScratch(Function<float[], T> body) { try (var s = pool.push()) { return body.apply(pool.obtainOrThrow()); } }
  float scoped() { return withScratch(v -> v[0]); }
  void smuggled() { float[] v = withScratch(x -> x);
    v[0]++; // BUG: UseAfterReclaim
  }
  void parallel(List<String> names) {
    names.parallelStream().forEach(n -> pool.obtainOrThrow()[0]++); // BUG: SharedAllocator
  }
  void sequential(List<String> names) { names.stream().forEach(n -> pool.obtainOrThrow()[0]++); }
  void parallelOwn() { IntStream.range(0, 9).parallel().forEach(i -> new FramePool<>(1, Object::new).reset()); }
  void parallelLocked() { IntStream.range(0, 9).parallel().forEach(i -> { synchronized (pool) { pool.obtainOrThrow()[0]++; } }); }
  void parallelFill() { float[] v = pool.obtainOrThrow(); IntStream.range(0, 4).parallel().forEach(i -> v[i]++); }
  void work() { pool.obtainOrThrow()[0]++; }
  void oneTask() { workers.execute(this::work); }
  void twoTasks() { workers.execute(this::work);
    workers.execute(() -> work()); // BUG: SharedAllocator
  }
  void tasksInTurn() throws Exception { workers.submit(this::work).get(); workers.submit(this::work).get(); }
  static void callThenUse(float[] v, Runnable r) { r.run(); v[0]++; }
  static void useThenCall(float[] v, Runnable r) { v[0]++; r.run(); }
  void callbackReclaims() { useThenCall(pool.obtainOrThrow(), pool::reset); callThenUse(pool.obtainOrThrow(), () -> {});
    callThenUse(pool.obtainOrThrow(), pool::reset); // BUG: UseAfterReclaim
  }
  void capturedButNotRead() { List<float[]> all = new ArrayList<>(); all.add(pool.obtainOrThrow()); pool.reset(); now(() -> all.add(new float[1])); }
}
