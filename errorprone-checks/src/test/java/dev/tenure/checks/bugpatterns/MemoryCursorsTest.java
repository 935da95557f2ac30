package dev.tenure.checks.bugpatterns;

import dev.tenure.checks.testing.Cases;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** The forms of off-heap memory that make no garbage are checked as segments and views are. */
class MemoryCursorsTest {
  @TestFactory
  Stream<DynamicTest> blocks() {
    return Cases.withTenure()
        .add(
            "a block ends with its memory, and when its cursor moves",
            """
            class Game {
              private final MemoryCursor cursor = new MemoryCursor();
              private MemoryBlock kept;

              int afterReset(FrameAllocator frame) {
                MemoryBlock block = frame.allocateOrThrow(cursor, 4);
                frame.reset();
                return block.getInt(0); // BUG: UseAfterReclaim
              }

              void afterMove(FrameAllocator frame) {
                MemoryBlock first = frame.allocateOrThrow(cursor, 4);
                MemoryBlock second = frame.allocateOrThrow(cursor, 4);
                second.setInt(0, 2);
                first.setInt(0, 1); // BUG: UseAfterReclaim
              }

              void afterPublish(RingProducer producer) {
                MemoryBlock block = producer.allocateOrThrow(cursor, 4);
                producer.publish();
                block.setInt(0, 1); // BUG: UseAfterReclaim
              }

              int afterFree(RingConsumer consumer) {
                MemoryBlock block = consumer.peekOrThrow(cursor);
                consumer.free();
                return block.getInt(0); // BUG: UseAfterReclaim
              }

              int untested(RingConsumer consumer) {
                return consumer.peek(cursor).getInt(0); // BUG: UncheckedAllocation
              }

              void stored(FrameAllocator frame) {
                kept = frame.allocateOrThrow(cursor, 4); // BUG: BorrowEscapes
              }
            }
            """)
        .add(
            "the natural loops are silent",
            """
            class Game {
              private final MemoryCursor out = new MemoryCursor();
              private final MemoryCursor in = new MemoryCursor();

              void relay(RingConsumer consumer, RingProducer producer) {
                MemoryBlock received;
                while ((received = consumer.peek(in)) != null) {
                  MemoryBlock sent;
                  while ((sent = producer.allocate(out, 4)) == null) {
                    Thread.onSpinWait();
                  }
                  sent.setInt(0, received.getInt(0));
                  producer.publish();
                  consumer.free();
                }
              }

              void frames(FrameAllocator frame, int count) {
                for (int i = 0; i < count; i++) {
                  frame.allocateOrThrow(out, 4).setInt(0, i);
                  frame.reset();
                }
              }
            }
            """)
        .add(
            "a recycled block may be stored until it is freed",
            """
            class Game {
              private final RecyclingHeap heap = Heaps.recycling(Heaps.system());
              private final MemoryBlock[] paths = new MemoryBlock[8];

              void replace(int unit, int steps) {
                heap.free(paths[unit]);
                paths[unit] = heap.allocateOrThrow(4L * steps);
                paths[unit].setInt(0, steps);
              }

              void twice() {
                MemoryBlock block = heap.allocateOrThrow(4);
                heap.free(block);
                heap.free(block); // BUG: UseAfterReclaim
              }

              int throughAView(DrawCommandView.Cursor commands) {
                MemoryBlock block = heap.allocateOrThrow(DrawCommandView.BYTES);
                DrawCommandView command = commands.over(block);
                heap.free(block);
                return command.mesh(); // BUG: UseAfterReclaim
              }

              int untested() {
                return heap.allocate(4).getInt(0); // BUG: UncheckedAllocation
              }
            }
            """)
        .add(
            "a struct ends with its memory, and when its cursor moves",
            """
            class Game {
              private final DrawCommandView.Cursor commands = new DrawCommandView.Cursor();
              private final DrawCommandArray.Cursor lists = new DrawCommandArray.Cursor();
              private final List<DrawCommandView> kept = new ArrayList<>();

              int afterReset(FrameAllocator frame) {
                DrawCommandView command = commands.allocateOrThrow(frame);
                frame.reset();
                return command.mesh(); // BUG: UseAfterReclaim
              }

              int elementAfterReset(FrameAllocator frame) {
                DrawCommandView command = commands.at(lists.allocateOrThrow(frame, 2), 0);
                frame.reset();
                return command.mesh(); // BUG: UseAfterReclaim
              }

              void afterMove(DrawCommandArray list) {
                DrawCommandView first = commands.at(list, 0);
                DrawCommandView second = commands.at(list, 1);
                second.setMesh(first.mesh()); // BUG: UseAfterReclaim
              }

              int afterFree(RingConsumer consumer) {
                DrawCommandView command = commands.peek(consumer);
                if (command == null) {
                  return 0;
                }
                consumer.free();
                return command.mesh(); // BUG: UseAfterReclaim
              }

              void untested(RingProducer producer) {
                commands.allocate(producer).setMesh(1); // BUG: UncheckedAllocation
              }

              void stored(FrameAllocator frame) {
                kept.add(commands.allocateOrThrow(frame)); // BUG: BorrowEscapes
              }

              void right(FrameAllocator frame, int count) {
                DrawCommandArray list = lists.allocateOrThrow(frame, count);
                for (int i = 0; i < list.length(); i++) {
                  commands.at(list, i).setMesh(i);
                }
                frame.reset();
              }
            }
            """)
        .tests();
  }
}
