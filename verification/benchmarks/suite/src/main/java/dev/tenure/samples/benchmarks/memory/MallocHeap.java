package dev.tenure.samples.benchmarks.memory;

import dev.tenure.samples.benchmarks.harness.Scene;
import java.util.Arrays;
import org.lwjgl.system.MemoryUtil;

/** The C library's malloc through LWJGL, with raw pointers. */
final class MallocHeap extends HeapWork {
  private final long[] live;

  MallocHeap(Scene scene) {
    super(scene);
    live = new long[scene.objects()];
    fill();
  }

  @Override
  void allocate(int key, int bytes) {
    long block = MemoryUtil.nmemAllocChecked(bytes);
    MemoryUtil.memPutInt(block, bytes);
    live[key] = block;
  }

  @Override
  void free(int key) {
    MemoryUtil.nmemFree(live[key]);
  }

  @Override
  int firstIntOf(int key) {
    return MemoryUtil.memGetInt(live[key]);
  }

  @Override
  public void close() {
    Arrays.stream(live).forEach(MemoryUtil::nmemFree);
  }
}
