import java.lang.foreign.*;
import java.nio.*;
import java.nio.channels.FileChannel;
import java.util.*;
import java.util.concurrent.*;
import java.util.stream.*;

class Arenas {
  static final ValueLayout.OfInt INT = ValueLayout.JAVA_INT;

  MemorySegment kept;
  ByteBuffer keptBuffer;
  long keptAddress;
  final Map<String, MemorySegment> cache = new HashMap<>();

  ByteBuffer bufferReturned() {
    try (Arena arena = Arena.ofConfined()) {
      return arena.allocate(64).asByteBuffer().order(ByteOrder.nativeOrder()); // BUG: BorrowEscapes
    }
  }

  int[] copyReturned() {
    try (Arena arena = Arena.ofConfined()) {
      return arena.allocate(INT, 4).toArray(INT);
    }
  }

  ByteBuffer heapCopyReturned() {
    try (Arena arena = Arena.ofConfined()) {
      return ByteBuffer.allocate(64).put(arena.allocate(64).asByteBuffer()).flip();
    }
  }

  MemorySegment copiedIntoOuter(Arena outer) {
    try (Arena arena = Arena.ofConfined()) {
      return outer.allocate(8).copyFrom(arena.allocate(8));
    }
  }

  MemorySegment mappedReturned(FileChannel channel) throws Exception {
    try (Arena arena = Arena.ofShared()) {
      return channel.map(FileChannel.MapMode.READ_ONLY, 0, 64, arena).asSlice(8); // BUG: BorrowEscapes
    }
  }

  String stringReturned() {
    try (Arena arena = Arena.ofConfined()) {
      return arena.allocateFrom("text").getString(0);
    }
  }

  void addressKept() {
    try (Arena arena = Arena.ofConfined()) {
      keptAddress = arena.allocate(64).address() + 8; // BUG: BorrowEscapes
    }
  }

  void valueKept() {
    try (Arena arena = Arena.ofConfined()) {
      keptAddress = arena.allocate(64).get(ValueLayout.JAVA_LONG, 0);
    }
  }

  MemorySegment outParameterFollowed() {
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment out = arena.allocate(ValueLayout.ADDRESS);
      return out.get(ValueLayout.ADDRESS, 0).reinterpret(64);
    }
  }

  MemorySegment reinterpretedIntoArena(MemorySegment raw) {
    try (Arena arena = Arena.ofConfined()) {
      return raw.reinterpret(64, arena, null); // BUG: BorrowEscapes
    }
  }

  void cached(String name) {
    try (Arena arena = Arena.ofConfined()) {
      cache.put(name, arena.allocateFrom(name)); // BUG: BorrowEscapes
    }
  }

  MemorySegment cachedLazily(String name) {
    return cache.computeIfAbsent(name, Arena.global()::allocateFrom);
  }

  MemorySegment sliced() {
    try (Arena arena = Arena.ofConfined()) {
      SegmentAllocator slices = SegmentAllocator.slicingAllocator(arena.allocate(64));
      return slices.allocate(8); // BUG: BorrowEscapes
    }
  }

  MemorySegment symbolOfUnloadedLibrary() {
    try (Arena arena = Arena.ofConfined()) {
      return SymbolLookup.libraryLookup("m", arena).find("cos").orElseThrow(); // BUG: BorrowEscapes
    }
  }

  MemorySegment symbolOfLastingLibrary() {
    return SymbolLookup.libraryLookup("m", Arena.global()).find("cos").orElseThrow();
  }

  void upcallKept(java.lang.invoke.MethodHandle target, FunctionDescriptor shape) {
    try (Arena arena = Arena.ofConfined()) {
      kept = Linker.nativeLinker().upcallStub(target, shape, arena); // BUG: BorrowEscapes
    }
  }

  int downcallAfterClose(java.lang.invoke.MethodHandle strlen) throws Throwable {
    MemorySegment text;
    try (Arena arena = Arena.ofConfined()) {
      text = arena.allocateFrom("text");
    }
    return (int) strlen.invokeExact(text); // BUG: UseAfterReclaim
  }

  int varHandleAfterClose(java.lang.invoke.VarHandle x) {
    MemorySegment point;
    try (Arena arena = Arena.ofConfined()) {
      point = arena.allocate(8);
    }
    return (int) x.get(point, 0L); // BUG: UseAfterReclaim
  }

  Stream<MemorySegment> elementsReturned() {
    try (Arena arena = Arena.ofConfined()) {
      return arena.allocate(INT, 4).elements(INT); // BUG: BorrowEscapes
    }
  }

  List<Integer> elementsRead() {
    try (Arena arena = Arena.ofConfined()) {
      return arena.allocate(INT, 4).elements(INT).map(each -> each.get(INT, 0)).toList();
    }
  }

  List<MemorySegment> collected(List<String> names) {
    try (Arena arena = Arena.ofConfined()) {
      return names.stream().map(arena::allocateFrom).collect(Collectors.toList()); // BUG: BorrowEscapes
    }
  }

  Optional<MemorySegment> wrapped() {
    try (Arena arena = Arena.ofConfined()) {
      return Optional.of(arena.allocate(8)); // BUG: BorrowEscapes
    }
  }

  boolean askedWhetherAlive() {
    Arena arena = Arena.ofConfined();
    MemorySegment segment = arena.allocate(8);
    arena.close();
    return segment.scope().isAlive();
  }

  void copiedAfterClose(MemorySegment target) {
    Arena arena = Arena.ofConfined();
    MemorySegment segment = arena.allocate(8);
    arena.close();
    MemorySegment.copy(segment, 0, target, 0, 8); // BUG: UseAfterReclaim
  }

  void taskOutlives(ExecutorService workers) {
    try (Arena arena = Arena.ofShared()) {
      MemorySegment segment = arena.allocate(8);
      workers.submit(() -> segment.get(INT, 0)); // BUG: BorrowEscapes
    }
  }

  int taskAwaited(ExecutorService workers) throws Exception {
    try (Arena arena = Arena.ofShared()) {
      MemorySegment segment = arena.allocate(8);
      return workers.submit(() -> segment.get(INT, 0)).get();
    }
  }

  CompletableFuture<Integer> futureOutlives() {
    try (Arena arena = Arena.ofShared()) {
      MemorySegment segment = arena.allocate(8);
      return CompletableFuture.supplyAsync(() -> segment.get(INT, 0)); // BUG: BorrowEscapes
    }
  }

  void executorClosedFirst() {
    try (Arena arena = Arena.ofShared();
        ExecutorService workers = Executors.newFixedThreadPool(2)) {
      MemorySegment segment = arena.allocate(8);
      workers.execute(() -> segment.fill((byte) 0));
    }
  }

  void threadJoined() throws InterruptedException {
    try (Arena arena = Arena.ofShared()) {
      MemorySegment segment = arena.allocate(8);
      Thread thread = new Thread(() -> segment.fill((byte) 0));
      thread.start();
      thread.join();
    }
  }

  void confinedInParallel() {
    try (Arena arena = Arena.ofConfined()) {
      IntStream.range(0, 8).parallel().forEach(i -> arena.allocate(8)); // BUG: SharedAllocator
    }
  }

  void sharedInParallel() {
    try (Arena arena = Arena.ofShared()) {
      IntStream.range(0, 8).parallel().forEach(i -> arena.allocate(8));
    }
  }

  void constants(Arena arena) {
    arena.allocate(0, 16);
    arena.allocate(-1); // BUG: InvalidAllocatorArgument
    arena.allocate(64, 0); // BUG: InvalidAllocatorArgument
    arena.allocate(INT, -4); // BUG: InvalidAllocatorArgument
    arena.allocate(INT, 3);
    arena.allocateFrom(INT, -1);
  }

  int reorderedList() {
    Arena first = Arena.ofConfined();
    List<MemorySegment> list = new ArrayList<>();
    list.add(first.allocate(4));
    list.add(0, Arena.global().allocate(4));
    int value = list.get(0).get(INT, 0);
    first.close();
    return value;
  }
}
