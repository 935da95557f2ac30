class Declared {
  @Lender(Lender.Kind.RECURRING) interface Scratch { @Lends int[] take(); @Lends @Fallible int[] tryTake(); @Reclaims void rewind(); }
  @Lender(Lender.Kind.RECURRING) static final class Bump { private final int[][] slots = new int[8][4]; private int next; private int[] last;
    @Lends int[] take() { return slots[next++]; } @Reclaims void rewind() { next = 0; }
    int[] takeZeroed() { int[] v = take(); v[0] = 0; last = v; return v; } void endFrame() { rewind(); } }
  interface Tools { int[] make(@Lends Scratch from); int[] part(@Lends int[] whole); void finish(@Reclaims Scratch s); Cursor open(int[] data); }
  @View interface Cursor { int next(); Cursor fork(); }
  @View static final class Span { final int[] data; Span(int[] data) { this.data = data; } int get() { return data[0]; } }
  static final class Label { final int[] data; Label(@Retained int[] data) { this.data = data; } int get() { return data[0]; } }
  static class Registry { static native void register(@Retained Object value); }
  static class Facade { private final Bump bump = new Bump(); @Lends int[] take() { return bump.take(); } @Reclaims void end() { bump.rewind(); } void finish() { bump.rewind(); } }
  Scratch scratch; Bump bump; Tools tools; Span span; Label label; Facade facade; int[] kept;

  void annotatedInterface() { int[] v = scratch.take(); scratch.rewind();
    v[0]++; // BUG: UseAfterReclaim
  }
  void annotatedClass() { int[] v = bump.takeZeroed(); int[] w = bump.take(); v[0] = w[0]; bump.endFrame();
    v[0]++; // BUG: UseAfterReclaim
  }
  void untested() {
    scratch.tryTake()[0]++; // BUG: UncheckedAllocation
  }
  void annotatedParameters() { int[] v = tools.part(tools.make(scratch)); tools.finish(scratch);
    v[0]++; // BUG: UseAfterReclaim
  }
  void viewByDefault() { Cursor c = tools.open(scratch.take()).fork(); c.next(); scratch.rewind();
    c.next(); // BUG: UseAfterReclaim
  }
  void viewOfOwnData() { Cursor c = tools.open(new int[1]); scratch.rewind(); c.next(); span = new Span(new int[1]); }
  void viewKept() {
    span = new Span(scratch.take()); // BUG: BorrowEscapes
  }
  int viewUsedLate() { Span s = new Span(scratch.take()); scratch.rewind();
    return s.get(); // BUG: UseAfterReclaim
  }
  void retainedByNewObject() { new Label(scratch.take()).get();
    label = new Label(scratch.take()); // BUG: BorrowEscapes
  }
  void retainedForGood() {
    Registry.register(scratch.take()); // BUG: BorrowEscapes
  }
  void facadeDeclared() { int[] v = facade.take(); facade.end();
    v[0]++; // BUG: UseAfterReclaim
  }
  void facadeInferred() { int[] v = facade.take(); facade.finish();
    v[0]++; // BUG: UseAfterReclaim
  }
  void storedThenUsedLate() { int[] v = scratch.take();
    kept = v; // BUG: BorrowEscapes
    scratch.rewind(); kept[0]++; }
  void anonymousKept(List<Runnable> out) { int[] v = scratch.take(); Runnable r = new Runnable() { @Override public void run() { v[0]++; } };
    Registry.register(r); // BUG: BorrowEscapes
  }
  static final class Job implements Runnable { final int[] data; Job(int[] data) { this.data = data; } @Override public void run() { data[0]++; } }
  void namedTask(Executor workers) {
    workers.execute(new Job(scratch.take())); // BUG: BorrowEscapes
  }
  void boundReference(Executor workers) { Span s = new Span(scratch.take());
    workers.execute(s::get); // BUG: BorrowEscapes
  }
  final List<int[]> history = new ArrayList<>();
  void addedByReference(List<String> names) {
    names.stream().map(n -> scratch.take()).forEach(history::add); // BUG: BorrowEscapes
  }
  void addedInLambda(List<String> names) { names.forEach(n -> {
    history.add(scratch.take()); // BUG: BorrowEscapes
  }); }
  void addedAll() { List<int[]> local = new ArrayList<>(); local.add(scratch.take());
    history.addAll(local); // BUG: BorrowEscapes
  }
  void localOfLambda(List<String> names) { List<int[]> local = new ArrayList<>(); names.forEach(n -> local.add(scratch.take())); local.forEach(v -> v[0]++); scratch.rewind(); }
  final int[][] ring = new int[4][]; int at; final AtomicReference<int[]> latest = new AtomicReference<>(); final Queue<int[]> queue = new ConcurrentLinkedQueue<>();
  void inArray() {
    ring[at++ & 3] = scratch.take(); // BUG: BorrowEscapes
  }
  void inAtomic() {
    latest.set(scratch.take()); // BUG: BorrowEscapes
  }
  void inQueue() {
    queue.offer(scratch.take()); // BUG: BorrowEscapes
  }
  void lazily() { if (kept == null) {
    kept = scratch.take(); // BUG: BorrowEscapes
  } kept[0]++; }
  static class Base { void step(Scratch s) {} }
  static class Child extends Base { @Override void step(Scratch s) { super.step(s); } }
  static class Ender { Ender(Scratch s) { s.rewind(); } }
  void endedByConstructor() { int[] v = scratch.take(); new Child().step(scratch); v[0]++; new Ender(scratch);
    v[1]++; // BUG: UseAfterReclaim
  }
  static final class Frame implements AutoCloseable { final Scratch s; Frame(Scratch s) { this.s = s; } int[] take() { return s.take(); } @Override public void close() { s.rewind(); } }
  void ownResource() { int[] v; try (Frame f = new Frame(scratch)) { v = f.take(); v[0]++; }
    v[1]++; // BUG: UseAfterReclaim
  }
  void sameArgumentTwice() { int[] v = scratch.take(); int[] w = new int[1]; copy(w, v); scratch.rewind(); w[0]++; }
  static void copy(int[] to, int[] from) { System.arraycopy(from, 0, to, 0, 1); }
  void varargs() { int[] v = scratch.take(); scratch.rewind();
    sum(new int[1], v); // BUG: UseAfterReclaim
  }
  static int sum(int[]... all) { int s = 0; for (int[] v : all) { s += v[0]; } return s; }
  void iterator() { List<int[]> all = new LinkedList<>(); all.add(scratch.take()); Iterator<int[]> it = all.iterator(); scratch.rewind();
    it.next()[0]++; // BUG: UseAfterReclaim
  }
  static final class Log { final List<Object> all = new ArrayList<>(); }
  Log log() { return LOG; } static final Log LOG = new Log();
  void belowGetter() {
    log().all.add(scratch.take()); // BUG: BorrowEscapes
  }
}
