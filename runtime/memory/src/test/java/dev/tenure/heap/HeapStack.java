package dev.tenure.heap;

import java.lang.foreign.Arena;
import java.util.ArrayDeque;
import java.util.Deque;

/** Builds one of several stacks on a parent, and closes its heaps from the top down. */
final class HeapStack implements AutoCloseable {
  enum Shape {
    SYSTEM,
    OVER,
    FIXED,
    FIXED_ON_FIXED,
    SIZE_CLASSES,
    ODD_SIZE_CLASSES,
    FALLBACK,
    SIZED,
    BUDGET,
    EVERYTHING
  }

  private final Deque<Heap> heaps = new ArrayDeque<>();
  final Heap top;

  HeapStack(Shape shape, Heap parent) {
    top =
        switch (shape) {
          case SYSTEM -> own(Heaps.system());
          case OVER -> region(9001);
          case FIXED -> fixed(parent, 100, 3);
          case FIXED_ON_FIXED -> fixed(fixed(parent, 1024, 2), 64, 16);
          case SIZE_CLASSES -> sizeClasses(parent);
          case ODD_SIZE_CLASSES -> {
            Heap shared = fixed(parent, 40, 1);
            Heap small = own(Heaps.bySize(0, shared, own(Heaps.bySize(90, shared, parent))));
            yield own(Heaps.bySize(37, small, own(Heaps.bySize(5, shared, parent))));
          }
          case FALLBACK -> own(Heaps.fallback(region(2000), parent));
          case SIZED -> own(Heaps.sized(parent));
          case BUDGET -> own(Heaps.budget(parent, 3000));
          case EVERYTHING -> {
            Heap first = own(Heaps.budget(own(Heaps.sized(sizeClasses(parent))), 2500));
            yield own(Heaps.locked(own(Heaps.fallback(first, fixed(region(4000), 256, 2)))));
          }
        };
  }

  @Override
  public void close() {
    heaps.forEach(Heap::close);
  }

  private Heap sizeClasses(Heap parent) {
    Heap large = own(Heaps.bySize(256, fixed(parent, 256, 4), parent));
    Heap medium = own(Heaps.bySize(48, fixed(parent, 48, 7), large));
    return own(Heaps.bySize(16, fixed(parent, 16, 8), medium));
  }

  /** On an odd address, which an aligned offset would not make up for. */
  private Heap region(long bytes) {
    return own(Heaps.over(Arena.ofAuto().allocate(bytes + 3, 16).asSlice(3)));
  }

  private Heap fixed(Heap parent, long blockBytes, int blocksPerChunk) {
    return own(Heaps.fixedBlocks(parent, blockBytes, blocksPerChunk));
  }

  private Heap own(Heap heap) {
    heaps.push(heap);
    return heap;
  }
}
