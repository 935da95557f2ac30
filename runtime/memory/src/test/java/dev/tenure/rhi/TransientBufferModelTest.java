package dev.tenure.rhi;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class TransientBufferModelTest {
  @Property(seed = "1", tries = 40)
  void allocationsFollowOneAnotherWithinTheBudget(
      @ForAll @IntRange(max = 2000) int budget, @ForAll long seed) {
    Random random = new Random(seed);
    try (var device = new NullRhiDevice();
        var buffers = new TransientBufferAllocator(device, budget, budget)) {
      for (int frame = 0; frame < 4; frame++) {
        buffers.beginFrame();
        int[] used = new int[2];
        for (int i = 0; i < 30; i++) {
          int kind = random.nextInt(2);
          int count = random.nextInt(12);
          int stride = kind == 0 ? random.nextInt(40) : 2 << random.nextInt(2);
          int multiple = kind == 0 ? random.nextInt(1, 40) : stride;
          int offset = used[kind];
          while (offset % multiple != 0) {
            offset++;
          }
          boolean fits = offset + count * stride <= budget;

          boolean promised =
              kind == 0
                  ? buffers.hasVertexSpace(count, stride, multiple)
                  : buffers.hasIndexSpace(count, stride);
          TransientAllocation allocation =
              kind == 0
                  ? buffers.allocateVertices(count, stride, multiple)
                  : buffers.allocateIndices(count, stride);

          assertThat(allocation.valid()).isEqualTo(fits).isEqualTo(promised);
          if (fits) {
            assertThat(allocation.offsetBytes()).isEqualTo(offset);
            assertThat(allocation.data().byteSize()).isEqualTo(count * (long) stride);
            assertThat(allocation.data().address())
                .isEqualTo(allocation.buffer().mapped().address() + offset);
            used[kind] = offset + count * stride;
          }
          assertThat(used).containsExactly(buffers.vertexBytesUsed(), buffers.indexBytesUsed());
        }
        buffers.endFrame();
      }
    }
  }
}
