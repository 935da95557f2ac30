package dev.tenure.samples.benchmarks.memory;

import dev.tenure.heap.Heap;
import dev.tenure.heap.Heaps;
import dev.tenure.lifetime.Scope;
import dev.tenure.memory.Allocator;
import dev.tenure.memory.FrameAllocator;
import dev.tenure.memory.RingAllocator;
import dev.tenure.memory.Struct;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;

/**
 * Runs before Tenure is timed, so that the JIT has seen what a game would show it: three structs,
 * three kinds of allocator, scopes, cursors, other alignments and refusals.
 */
public final class MemoryRehearsal {
  @Struct
  record Point(float x, float y, float z) {}

  private static final int FRAMES = 300;

  private MemoryRehearsal() {}

  /** Plays it once. */
  @SuppressWarnings("ScratchOverflow") // The allocators are small so that they refuse.
  public static void play() {
    try (FrameAllocator frame = new FrameAllocator(8192);
        RingAllocator ring = new RingAllocator(4096);
        Heap system = Heaps.system()) {
      for (int i = 0; i < FRAMES; i++) {
        reserve(frame);
        reserve(ring.producer());
        Scope scope = frame.push();
        fill(frame);
        scope.close();
        fill(frame);
        frame.reset();
        fill(ring.producer());
        ring.producer().publish();
        while (ring.consumer().peek() != null) {
          ring.consumer().free();
        }
        try (Heap blocks = Heaps.fixedBlocks(system, 32, 64)) {
          fill(blocks);
        }
      }
    }
  }

  private static void reserve(Allocator allocator) {
    for (int i = 0; i < 50; i++) {
      allocator.allocateOrThrow(Long.BYTES).set(ValueLayout.JAVA_LONG, 0, i);
    }
  }

  private static void fill(Allocator allocator) {
    SpriteView.Cursor sprites = new SpriteView.Cursor();
    MessageView.Cursor messages = new MessageView.Cursor();
    for (int i = 0; i < 100; i++) {
      SpriteView movedSprite = sprites.allocate(allocator);
      if (movedSprite != null) {
        movedSprite.setKey(i);
      }
      MessageView movedMessage = messages.allocate(allocator);
      if (movedMessage != null) {
        movedMessage.setTime(i);
      }
      SpriteView sprite = SpriteView.allocate(allocator);
      if (sprite != null) {
        sprite.copyFrom(new Sprite(i, i, i, i, i, i, i));
      }
      MessageView message = MessageView.allocate(allocator);
      if (message != null) {
        message.copyFrom(new Message(i, i, i));
      }
      MemoryRehearsalPointView point = MemoryRehearsalPointView.allocate(allocator);
      if (point != null) {
        point.setX(i);
      }
      MemorySegment bytes = allocator.allocate(1 + i % 20);
      if (bytes != null) {
        bytes.set(ValueLayout.JAVA_BYTE, 0, (byte) i);
      }
    }
  }
}
