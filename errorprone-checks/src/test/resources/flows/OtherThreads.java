import static java.lang.foreign.ValueLayout.JAVA_INT;

class OtherThreads {
  final Queue<MemorySegment> requests = new ConcurrentLinkedQueue<>();
  final Semaphore served = new Semaphore(0);
  ExecutorService workers;
  volatile MemorySegment current;

  void awaitService() {
    served.acquireUninterruptibly();
  }

  void droppedWhileItWaits() {
    try (Arena arena = Arena.ofShared()) {
      requests.add(arena.allocate(8));
      awaitService();
    }
  }

  void waitsBeforeItStores() {
    try (Arena arena = Arena.ofShared()) {
      awaitService();
      requests.add(arena.allocate(8)); // BUG: BorrowEscapes
    }
  }

  void droppedByItsOwnTask() throws Exception {
    try (Arena arena = Arena.ofShared()) {
      current = arena.allocate(8);
      workers.submit(() -> { current = null; }).get();
    }
  }

  void onlyReadByItsOwnTask() throws Exception {
    try (Arena arena = Arena.ofShared()) {
      current = arena.allocate(8); // BUG: BorrowEscapes
      workers.submit(() -> current.get(JAVA_INT, 0)).get();
    }
  }

  void confinedInAThread() throws Exception {
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment half = arena.allocate(8).asSlice(4);
      Thread thread = new Thread(() -> half.fill((byte) 0)); // BUG: SharedAllocator
      thread.start();
      thread.join();
    }
  }

  void confinedInAParallelStream() {
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment cells = arena.allocate(JAVA_INT, 64);
      IntStream.range(0, 64)
          .parallel()
          .forEach(i -> cells.setAtIndex(JAVA_INT, i, i)); // BUG: SharedAllocator
    }
  }

  void closedByAnotherThread() {
    Arena arena = Arena.ofConfined();
    workers.execute(() -> arena.close()); // BUG: SharedAllocator
  }

  void madeByTheTask() {
    workers.execute(
        () -> {
          try (Arena arena = Arena.ofConfined()) {
            arena.allocate(8).fill((byte) 0);
          }
        });
  }

  void onlyItsSizeAndAddressCross() throws Exception {
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment block = arena.allocate(8);
      MemorySegment bare = MemorySegment.ofAddress(block.address()).reinterpret(8);
      workers.submit(() -> block.byteSize() + bare.get(JAVA_INT, 0)).get();
    }
  }
}
