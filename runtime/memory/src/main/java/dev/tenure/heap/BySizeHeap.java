package dev.tenure.heap;

import java.util.ArrayList;
import java.util.List;

/** A heap that picks a parent by size. A nest of them becomes one list of size classes. */
final class BySizeHeap extends BaseHeap {
  /** The heap for requests that are above the previous class and at most {@code limit}. */
  record SizeClass(long limit, Heap heap) {}

  private final List<SizeClass> classes = new ArrayList<>();
  private final SizeClassBlocks blocks;

  BySizeHeap(long threshold, Heap small, Heap large) {
    super("Heaps.bySize");
    List<SizeClass> largeClasses = classesOf(large);
    for (SizeClass sizeClass : classesOf(small)) {
      classes.add(new SizeClass(Math.min(sizeClass.limit(), threshold), sizeClass.heap()));
      if (sizeClass.limit() >= threshold) {
        break;
      }
    }
    largeClasses.stream().filter(sizeClass -> sizeClass.limit() > threshold).forEach(classes::add);
    blocks = new SizeClassBlocks(classes);
  }

  @Override
  Blocks blocks() {
    return blocks;
  }

  private static List<SizeClass> classesOf(Heap heap) {
    requireOpenParent(heap);
    return heap instanceof BySizeHeap nested
        ? nested.classes
        : List.of(new SizeClass(Long.MAX_VALUE, heap));
  }
}
