package kit;

import dev.tenure.heap.Heap;
import dev.tenure.lifetime.Scope;
import dev.tenure.memory.FrameAllocator;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.List;
import java.util.function.Consumer;

/** Helpers that all programs share. What they do is inferred like the rest. */
public final class Kit {
  private Kit() {}

  public static <T> T same(T value) {
    return value;
  }

  /** A value of one of three types that exclude each other. */
  public static Object token(int kind) {
    return kind == 0 ? "word" : kind == 1 ? (Object) 7 : new Slot.Empty();
  }

  public static void read(MemorySegment segment) {
    segment.get(ValueLayout.JAVA_BYTE, 0);
  }

  public static void readAll(List<MemorySegment> segments) {
    for (MemorySegment segment : segments) {
      read(segment);
    }
  }

  public static void run(Runnable task) {
    task.run();
  }

  public static void withScratch(FrameAllocator frame, Consumer<MemorySegment> task) {
    try (Scope scope = frame.push()) {
      task.accept(frame.allocateOrThrow(16));
    }
  }

  public static void stopIf(boolean stop) throws Stop {
    if (stop) {
      throw new Stop();
    }
  }

  public static void close(Scope scope) {
    scope.close();
  }

  public static void close(Arena arena) {
    arena.close();
  }

  public static void close(Heap heap) {
    heap.close();
  }

  public static void close(FrameAllocator frame) {
    frame.close();
  }
}
