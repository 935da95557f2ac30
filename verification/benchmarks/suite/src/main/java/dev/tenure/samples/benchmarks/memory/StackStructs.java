package dev.tenure.samples.benchmarks.memory;

import static org.lwjgl.system.MemoryUtil.memByteBuffer;
import static org.lwjgl.system.MemoryUtil.memPutFloat;
import static org.lwjgl.system.MemoryUtil.memPutInt;
import static org.lwjgl.system.MemoryUtil.memPutLong;

import dev.tenure.samples.benchmarks.harness.Scene;
import dev.tenure.samples.benchmarks.harness.Workload;
import java.lang.foreign.MemorySegment;
import org.lwjgl.system.MemoryStack;

/**
 * LWJGL's stack with raw pointers, and with its overflow check switched off. The control makes that
 * one test, as LWJGL does by default.
 */
@SuppressWarnings("ScratchOverflow") // The stack is made to hold exactly one batch.
final class StackStructs implements Workload {
  private static final int BYTES = 32;

  private final MemoryStack stack;
  private final int count;
  private final boolean testsOverflow;

  StackStructs(Scene scene, boolean testsOverflow) {
    this.testsOverflow = testsOverflow;
    count = scene.batch();
    stack = MemoryStack.create(count * BYTES);
  }

  @Override
  public void run() {
    stack.push();
    for (int i = 0; i < count; i++) {
      long sprite = stack.nmalloc(8, BYTES);
      if (testsOverflow && sprite < stack.getAddress()) {
        throw new IllegalStateException("The stack has overflowed");
      }
      memPutLong(sprite, i);
      memPutInt(sprite + 8, i);
      memPutInt(sprite + 12, 7);
      memPutFloat(sprite + 16, i);
      memPutFloat(sprite + 20, 1);
      memPutFloat(sprite + 24, 2);
      memPutFloat(sprite + 28, 3);
    }
    stack.pop();
  }

  @Override
  public long checksum() {
    long sum = 0;
    stack.push();
    for (int i = 0; i < count; i++) {
      sum =
          Sprite.digest(sum, MemorySegment.ofBuffer(memByteBuffer(stack.nmalloc(8, BYTES), BYTES)));
    }
    stack.pop();
    return sum;
  }
}
