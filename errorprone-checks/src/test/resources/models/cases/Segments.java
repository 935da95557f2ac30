import static java.lang.foreign.ValueLayout.*;

import java.lang.foreign.*;
import java.lang.invoke.*;
import java.util.*;
import java.util.concurrent.*;
import org.lwjgl.system.SegmentStack;

class Segments {
  static final FunctionDescriptor VOID = FunctionDescriptor.ofVoid();

  boolean running;

  int afterTheFrame() {
    MemorySegment value;
    try (SegmentStack stack = SegmentStack.stackPush()) {
      value = stack.calloc(JAVA_INT);
    }
    return value.get(JAVA_INT, 0); // BUG: UseAfterReclaim
  }

  int afterAnInnerFrame() {
    try (SegmentStack stack = SegmentStack.stackPush()) {
      MemorySegment value = stack.allocateFrom(JAVA_INT, 1);
      stack.push().allocate(8);
      stack.pop();
      return value.get(JAVA_INT, 0);
    }
  }

  void stackThatGrows(SegmentStack stack) {
    while (running) {
      stack.allocateFrom("title"); // BUG: ScratchOverflow
    }
  }

  void handleOfAnUnloadedLibrary() throws Throwable {
    MethodHandle tick;
    try (Arena arena = Arena.ofConfined()) {
      SymbolLookup library = SymbolLookup.libraryLookup("game", arena);
      tick = Linker.nativeLinker().downcallHandle(library.find("tick").orElseThrow(), VOID);
      tick.invokeExact();
    }
    tick.type();
    tick.invokeExact(); // BUG: UseAfterReclaim
  }

  MethodHandle handleOfTheDefaultLibrary() {
    Linker linker = Linker.nativeLinker();
    return linker.downcallHandle(linker.defaultLookup().findOrThrow("abort"), VOID);
  }

  MethodHandle boundAddress() {
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment tick = SymbolLookup.libraryLookup("game", arena).findOrThrow("tick");
      return Linker.nativeLinker().downcallHandle(VOID).bindTo(tick); // BUG: BorrowEscapes
    }
  }

  MemorySegment reinterpretedForEver() {
    try (Arena arena = Arena.ofConfined()) {
      return arena.allocate(8).reinterpret(Arena.global(), null); // BUG: BorrowEscapes
    }
  }

  MemorySegment pointerReinterpreted(Arena lasting) {
    try (Arena arena = Arena.ofConfined()) {
      return arena.allocate(ADDRESS).get(ADDRESS, 0).reinterpret(64, lasting, null);
    }
  }

  /** The method that SegmentAllocator has on JDK 21. */
  interface Older extends SegmentAllocator {
    MemorySegment allocate(ValueLayout.OfLong layout, long value);
  }

  void negativeValueAndCount(Older older, Arena arena) {
    older.allocate(JAVA_LONG, -1L);
    arena.allocate(JAVA_LONG, -1L); // BUG: InvalidAllocatorArgument
  }

  long completedLater() {
    CompletableFuture<MemorySegment> future = new CompletableFuture<>();
    try (Arena arena = Arena.ofConfined()) {
      future.complete(arena.allocate(8));
    }
    return future.join().get(JAVA_LONG, 0); // BUG: UseAfterReclaim
  }

  long copyCompleted() {
    CompletableFuture<Long> future;
    try (Arena arena = Arena.ofConfined()) {
      future = CompletableFuture.completedFuture(arena.allocate(8).get(JAVA_LONG, 0));
    }
    return future.join();
  }

  long oldestOfADeque(MemorySegment lasting) {
    Deque<MemorySegment> segments = new ArrayDeque<>();
    segments.push(lasting);
    try (Arena arena = Arena.ofConfined()) {
      segments.push(arena.allocate(8));
    }
    return segments.removeLast().get(JAVA_LONG, 0);
  }

  long newestOfADeque(MemorySegment lasting) {
    Deque<MemorySegment> segments = new ArrayDeque<>();
    segments.push(lasting);
    try (Arena arena = Arena.ofConfined()) {
      segments.push(arena.allocate(8));
    }
    return segments.pop().get(JAVA_LONG, 0); // BUG: UseAfterReclaim
  }

  long elementOfAView() {
    List<MemorySegment> view;
    try (Arena arena = Arena.ofConfined()) {
      view = List.of(arena.allocate(8), arena.allocate(8)).reversed();
    }
    return view.getFirst().get(JAVA_LONG, 0); // BUG: UseAfterReclaim
  }
}
