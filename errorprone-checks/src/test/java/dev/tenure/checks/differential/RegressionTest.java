package dev.tenure.checks.differential;

import dev.tenure.checks.testing.Cases;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Kinds of fault that generated programs showed, each with its correct twin. */
class RegressionTest {
  @TestFactory
  Stream<DynamicTest> faultsAndTheirTwins() {
    return Cases.withTenure()
        .add(
            "a copy of a collection holds the same blocks, in the same places",
            """
            class A {
              void list(Heap heap, MemorySegment kept, MemorySegment freed) {
                List<MemorySegment> copy = new ArrayList<>(List.of(kept, freed));
                heap.free(freed);
                copy.get(0).fill((byte) 0);
                copy.get(1).fill((byte) 0); // BUG: UseAfterReclaim
              }
              void map(FrameAllocator frame, MemorySegment kept) {
                var copy = new HashMap<>(Map.of("kept", kept, "lent", frame.allocateOrThrow(8)));
                frame.reset();
                copy.get("kept").fill((byte) 0);
                copy.get("lent").fill((byte) 0); // BUG: UseAfterReclaim
              }
            }
            """)
        .add(
            "forEach frees every element, unless its function chooses",
            """
            class A {
              void all(Heap heap, List<MemorySegment> blocks) {
                blocks.forEach(heap::free);
                blocks.get(0).fill((byte) 0); // BUG: UseAfterReclaim
              }
              void some(Heap heap, List<MemorySegment> blocks) {
                blocks.forEach(block -> { if (block.byteSize() > 8) heap.free(block); });
                blocks.get(0).fill((byte) 0);
              }
              void refilled(Heap heap, List<MemorySegment> blocks) {
                blocks.forEach(block -> heap.free(block));
                blocks.clear();
                blocks.add(heap.allocateOrThrow(8));
                blocks.forEach(block -> block.fill((byte) 0));
              }
            }
            """)
        .add(
            "the last element is the newest",
            """
            class A {
              void run(FrameAllocator frame) {
                Deque<MemorySegment> loans = new ArrayDeque<>();
                loans.add(frame.allocateOrThrow(8));
                frame.reset();
                loans.add(frame.allocateOrThrow(8));
                loans.getLast().fill((byte) 0);
                frame.reset();
                loans.getLast().fill((byte) 0); // BUG: UseAfterReclaim
              }
            }
            """)
        .add(
            "an anonymous class passes on what it captured",
            """
            class A {
              void run(FrameAllocator frame, FrameAllocator other) {
                MemorySegment lost = frame.allocateOrThrow(8);
                MemorySegment kept = other.allocateOrThrow(8);
                new Runnable() {
                  public void run() {
                    new Runnable() { public void run() { frame.reset(); } }.run();
                  }
                }.run();
                kept.fill((byte) 0);
                lost.fill((byte) 0); // BUG: UseAfterReclaim
              }
            }
            """)
        .add(
            "a helper's scope ends what its callback borrowed",
            """
            class A {
              static void scoped(FrameAllocator frame, Runnable task) {
                try (Scope scope = frame.push()) { task.run(); }
              }
              void run(FrameAllocator frame) {
                MemorySegment[] loans = {frame.allocateOrThrow(8), null};
                scoped(frame, () -> loans[1] = frame.allocateOrThrow(8));
                loans[0].fill((byte) 0);
                loans[1].fill((byte) 0); // BUG: UseAfterReclaim
              }
              void caught(FrameAllocator frame, Runnable task) {
                try { scoped(frame, () -> task.run()); } catch (RuntimeException e) { return; }
              }
            }
            """)
        .add(
            "one lender is passed for both the result and the scratch memory",
            """
            class A {
              static MemorySegment build(Allocator results, FrameAllocator scratch) {
                try (Scope scope = scratch.push()) {
                  return results.allocateOrThrow(8).copyFrom(scratch.allocateOrThrow(8));
                }
              }
              static MemorySegment buildFirst(Allocator results, FrameAllocator scratch) {
                MemorySegment result = results.allocateOrThrow(8);
                try (Scope scope = scratch.push()) {
                  return result.copyFrom(scratch.allocateOrThrow(8));
                }
              }
              void run(FrameAllocator frame, FrameAllocator other) {
                build(frame, other).fill((byte) 0);
                buildFirst(frame, frame).fill((byte) 0);
                build(frame, frame).fill((byte) 0); // BUG: UseAfterReclaim
              }
            }
            """)
        .saying("borrows from 'frame', reclaims it under another name")
        .tests();
  }
}
