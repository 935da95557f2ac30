import static java.lang.foreign.ValueLayout.JAVA_INT;

class Threads {
  final RingAllocator ring = new RingAllocator(); final FrameAllocator frame = new FrameAllocator(); volatile boolean running = true;
  ExecutorService workers; MemorySegment last; Heap heap; ParticlePool pool; TransientAllocation quad;

  void produce(RingProducer out) { while (running) { MemorySegment m = out.allocate(4); if (m == null) { Thread.onSpinWait(); continue; } m.set(JAVA_INT, 0, 1); out.publish(); } }
  void consume(RingConsumer in) { while (running) { MemorySegment m = in.peek(); if (m != null) { m.get(JAVA_INT, 0); in.free(); } } }
  void oneEach() { new Thread(() -> produce(ring.producer())).start(); new Thread(() -> consume(ring.consumer())).start(); }
  void twoProducers() { RingProducer out = ring.producer(); new Thread(() -> produce(out)).start();
    new Thread(() -> produce(out)).start(); // BUG: SharedAllocator
  }
  void tasksInLoop(int n) { for (int i = 0; i < n; i++) {
    workers.submit(() -> frame.allocateOrThrow(8).fill((byte) 0)); // BUG: SharedAllocator
  } }
  void eachItsOwn(int n, FrameAllocator[] frames) { for (int i = 0; i < n; i++) { FrameAllocator own = frames[i]; workers.submit(() -> own.allocateOrThrow(8).fill((byte) 0)); } }
  void madePerTask(int n) { for (int i = 0; i < n; i++) { FrameAllocator own = new FrameAllocator(); workers.submit(() -> own.allocateOrThrow(8).fill((byte) 0)); } }
  final ThreadLocal<FrameAllocator> mine = ThreadLocal.withInitial(FrameAllocator::new);
  void threadLocal() { IntStream.range(0, 8).parallel().forEach(i -> mine.get().allocateOrThrow(8)); }
  void viewsInParallel() {
    IntStream.range(0, 8).parallel().forEach(i -> DrawCommandView.allocateOrThrow(frame).setMesh(i)); // BUG: SharedAllocator
  }
  void poolReadInParallel(List<ParticleHandle> all) { all.parallelStream().forEach(h -> pool.get(h).setLife(1)); }
  void lockedHeap() { Heap shared = Heaps.locked(heap); IntStream.range(0, 8).parallel().forEach(i -> shared.free(shared.allocateOrThrow(8))); }
  void blockHandedOver() { MemorySegment block = heap.allocateOrThrow(8); workers.execute(() -> { block.fill((byte) 0); heap.free(block); }); }
  void aborted(RingProducer out) { MemorySegment m = out.allocateOrThrow(4); out.abort();
    m.set(JAVA_INT, 0, 1); // BUG: UseAfterReclaim
  }
  void recordKept(RingConsumer in) { MemorySegment m = in.peek(); if (m != null) {
    last = m; // BUG: BorrowEscapes
    in.free(); } }
  MemorySegment nextRecord(RingConsumer in) { MemorySegment m = in.peekOrThrow(); in.free();
    return m; // BUG: BorrowEscapes
  }
  void allocatorClosed() { MemorySegment s; try (FrameAllocator own = new FrameAllocator()) { s = own.allocateOrThrow(8); }
    s.fill((byte) 0); // BUG: UseAfterReclaim
  }
  void nullIsNoTestOfValidity(TransientBufferAllocator b) { TransientAllocation a = b.allocateIndices(6); if (a != null) {
    a.data(); // BUG: UncheckedAllocation
  } }
  void allocationKept(TransientBufferAllocator b) { TransientAllocation a = b.allocateIndices(6); if (a.valid()) {
    quad = a; // BUG: BorrowEscapes
  } }
  void bothValid(TransientBufferAllocator b) { var v = b.allocateVertices(4, 8); var i = b.allocateIndices(6); if (!v.valid() || !i.valid()) { return; } v.data().copyFrom(i.data()); }
  static void upload(TransientAllocation a) { if (!a.valid()) { return; } a.data().fill((byte) 0); }
  void calleeTests(TransientBufferAllocator b) { upload(b.allocateIndices(6)); }
  void noRoom(TransientBufferAllocator b, int n) { if (!b.hasVertexSpace(n, 8)) { return; } b.allocateVertices(n, 8).data(); }
  void beforeFirstFrame(RhiDevice device) { var b = new TransientBufferAllocator(device, 64, 64);
    b.allocateIndices(6); // BUG: AllocatorProtocol
  }
  void nextFrame(TransientBufferAllocator b) { b.endFrame(); b.beginFrame(); b.allocateIndices(6); }
  void negativeCount() {
    DrawCommandArray.allocateOrThrow(frame, -1); // BUG: InvalidAllocatorArgument
  }
  MemorySegment grow(MemorySegment old) { MemorySegment bigger = heap.allocateOrThrow(old.byteSize() * 2); bigger.copyFrom(old); heap.free(old); return bigger; }
  void regrown(int n) { MemorySegment s = heap.allocateOrThrow(8); for (int i = 0; i < n; i++) { s = grow(s); } s.fill((byte) 0); heap.free(s); }
  void resultDropped() { MemorySegment s = heap.allocateOrThrow(8); grow(s);
    s.fill((byte) 0); // BUG: UseAfterReclaim
  }
  void freedInFinally() { MemorySegment s = heap.allocate(8); try { if (s != null) { s.fill((byte) 0); } } finally { if (s != null) { heap.free(s); } } }
  void freedInCatchAndFinally() { MemorySegment s = heap.allocateOrThrow(8); try { s.fill((byte) 0); } catch (RuntimeException e) { heap.free(s); throw e; } finally {
    heap.free(s); // BUG: UseAfterReclaim
  } }
  MemorySegment freedOnlyOnFailure() { MemorySegment s = heap.allocateOrThrow(8); try { s.fill((byte) 0); return s; } catch (RuntimeException e) { heap.free(s); throw e; } }
  MemorySegment fallback() { MemorySegment s = frame.allocate(8); if (s == null) { s = heap.allocateOrThrow(8); } return s.fill((byte) 0); }
}
