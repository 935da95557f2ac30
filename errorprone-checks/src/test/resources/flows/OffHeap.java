import static java.lang.foreign.ValueLayout.JAVA_INT;

class OffHeap {
  sealed interface Job {} record Draw(MemorySegment data) implements Job {} record Idle() implements Job {}
  FrameAllocator frame; Heap heap; RhiDevice device; MemorySegment kept; long address;
  private final FrameAllocator small = new FrameAllocator(256);

  void slices() { ByteBuffer b = frame.allocateOrThrow(64).asSlice(8).fill((byte) 0).asByteBuffer().order(ByteOrder.nativeOrder()); frame.reset();
    b.getInt(); // BUG: UseAfterReclaim
  }
  String copies() { MemorySegment s = frame.asSegmentAllocator().allocateFrom("x"); int[] ints = s.toArray(JAVA_INT); String text = s.getString(0); frame.reset(); return text + ints[0]; }
  void segmentAllocator() { MemorySegment s = frame.asSegmentAllocator().allocateFrom("x"); frame.reset();
    s.getString(0); // BUG: UseAfterReclaim
  }
  void addresses() {
    address = frame.allocateOrThrow(64).address() + 16; // BUG: BorrowEscapes
  }
  void distances() { address = frame.allocateOrThrow(64).address() - frame.allocateOrThrow(64).address(); }
  void elements() { DrawCommandArray all = DrawCommandArray.allocateOrThrow(frame, 4); DrawCommandView first = all.get(0); frame.reset();
    first.mesh(); // BUG: UseAfterReclaim
  }
  void viewOverBlock() { MemorySegment block = heap.allocateOrThrow(64); DrawCommandView view = DrawCommandView.over(block); heap.free(block);
    view.mesh(); // BUG: UseAfterReclaim
  }
  void blockOfView() { DrawCommandView view = DrawCommandView.allocateOrThrow(heap); heap.free(view.asSegment());
    view.mesh(); // BUG: UseAfterReclaim
  }
  void viewUntested() {
    DrawCommandView.allocate(frame).setMesh(1); // BUG: UncheckedAllocation
  }
  void cache(Allocator from) { kept = from.allocateOrThrow(8); }
  void kindFromCallSite() { cache(heap);
    cache(frame); // BUG: BorrowEscapes
  }
  void bookkeeping(MemorySegment block, Set<Long> live) { heap.free(block); live.remove(block.address()); address -= block.byteSize(); }
  void heapClosed() { MemorySegment block; try (Heap own = Heaps.system()) { block = own.allocateOrThrow(8); }
    block.fill((byte) 0); // BUG: UseAfterReclaim
  }
  void heapOverFrame() { Heap own = Heaps.over(frame.allocateOrThrow(4096)); MemorySegment block = own.allocateOrThrow(8); frame.reset();
    block.fill((byte) 0); // BUG: UseAfterReclaim
  }
  void recordPattern() { Job job = new Draw(frame.allocateOrThrow(8)); frame.reset(); switch (job) { case Idle _ -> {}
    case Draw(MemorySegment data) -> data.fill((byte) 0); // BUG: UseAfterReclaim
  } }
  void guardedCase(Job job) { MemorySegment s = frame.allocate(8); switch (job) { case Draw d when s != null -> s.copyFrom(d.data()); default -> {} } }
  void caseNull() { switch (frame.allocate(8)) { case null -> {} case MemorySegment s -> s.fill((byte) 0); } }
  void unnamedScopes() { try (var _ = frame.push()) { MemorySegment s = frame.allocateOrThrow(8); try (var _ = frame.push()) { frame.allocateOrThrow(8); } s.fill((byte) 0); } }
  void ring(RingAllocator ring) { MemorySegment m = ring.consumer().peek(); if (m == null) { return; } ring.producer().publish(); m.get(JAVA_INT, 0); ring.consumer().free();
    m.get(JAVA_INT, 0); // BUG: UseAfterReclaim
  }
  void ringSize() {
    new RingAllocator(1000).close(); // BUG: InvalidAllocatorArgument
  }
  void frameEndedByDevice() { TransientAllocation quad = device.transientBuffers().allocateVertices(4, 12); if (!quad.valid()) { return; } MemorySegment data = quad.data(); device.endFrame();
    data.fill((byte) 0); // BUG: UseAfterReclaim
  }
  boolean room(TransientBufferAllocator b, int n) { return b.hasVertexSpace(n, 16); }
  void spaceTested(TransientBufferAllocator b, int n) {
    if (b.hasVertexSpace(n * 4, 12) && b.hasIndexSpace(n * 6, 2)) { b.allocateVertices(n * 4, 12).data(); b.allocateIndices(n * 6, 2).data(); }
    if (room(b, n)) { b.allocateVertices(n, 16).data(); }
    if (b.hasIndexSpace(n)) { b.allocateIndices(n).data(); }
    if (b.hasVertexSpace(n, 8)) {
      b.allocateVertices(n + 1, 8).data(); // BUG: UncheckedAllocation
    } }
  void indexWidth(TransientBufferAllocator b) { int width = 3;
    b.allocateIndices(6, width); // BUG: InvalidAllocatorArgument
  }
  void begin() { device.beginFrame(); } void end() { device.endFrame(); }
  void overlay() { device.transientBuffers().allocateVertices(4, 12); }
  void framed(int n) { for (int i = 0; i < n; i++) { begin(); overlay(); end(); } }
  void overlayTooLate() { begin(); end();
    overlay(); // BUG: AllocatorProtocol
  }
  void opensAndMayRestart(boolean full) { device.beginFrame(); if (full) { device.endFrame(); device.beginFrame(); } }
  void restartsAndMayEnd(boolean last) { device.beginFrame(); device.endFrame();
    device.beginFrame(); // BUG: AllocatorProtocol
    if (last) { device.endFrame(); } }
  void frameLeftOpen(boolean minimised) {
    device.beginFrame(); // BUG: AllocatorProtocol
    if (minimised) { return; } device.endFrame(); }
  void fits() { small.allocateOrThrow(200); small.reset(); small.allocateOrThrow(200); }
  void addsUp() { small.allocateOrThrow(200);
    small.allocateOrThrow(200); // BUG: ScratchOverflow
  }
  void multiplied() { for (int i = 0; i < 100; i++) {
    small.allocateOrThrow(16); // BUG: ScratchOverflow
  } }
  void untilFull() { while (small.allocate(100) != null) { address++; } }
  static class Owner implements AutoCloseable { final Arena arena = Arena.ofConfined(); MemorySegment data;
    void load(boolean bad) { data = arena.allocate(8); if (bad) { close(); } } @Override public void close() { arena.close(); } }
  void arenaClosedUnderTask(Executor workers) { try (Arena arena = Arena.ofShared()) { MemorySegment s = arena.allocate(8);
    workers.execute(() -> s.fill((byte) 0)); // BUG: BorrowEscapes
  } }
  void ownerClosed() { Owner owner = new Owner(); owner.load(false); MemorySegment s = owner.data; owner.close();
    s.fill((byte) 0); // BUG: UseAfterReclaim
  }
}
