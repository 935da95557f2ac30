package dev.tenure.rhi;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenure.lifetime.ExhaustedException;
import java.lang.foreign.MemorySegment;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class TransientBufferAllocatorTest {
  private final RhiDevice device = new NullRhiDevice();
  private final TransientBufferAllocator buffers = device.transientBuffers();

  @AfterEach
  void closeDevice() {
    device.close();
  }

  @Test
  void aDevicePumpsItsOwnAllocator() {
    assertThat(buffers.vertexBudget()).isEqualTo(4 << 20);
    assertThat(buffers.indexBudget()).isEqualTo(2 << 20);
    assertThat(buffers.allocateVertices(1, 4).valid()).isFalse();
    device.beginFrame();
    TransientAllocation vertices = buffers.allocateVertices(3, 12);
    vertices.data().fill((byte) 7);
    assertThat(vertices.buffer().mapped().get(JAVA_BYTE, 35)).isEqualTo((byte) 7);
    assertThat(buffers.allocateIndices(3).sizeBytes()).isEqualTo(12);
    device.endFrame();
    assertThat(buffers.vertexBytesUsed()).isEqualTo(36);
    assertThat(buffers.hasIndexSpace(1)).isFalse();
    assertThat(buffers.allocateIndices(1).valid()).isFalse();
  }

  @Test
  void framesMustBalance() {
    assertThatIllegalStateException().isThrownBy(device::endFrame);
    device.beginFrame();
    assertThatIllegalStateException().isThrownBy(device::beginFrame);
    assertThat(buffers.allocateIndices(1).valid()).isTrue();
  }

  @Test
  void anAllocationEndsWithItsFrameAndNeverComesBack() {
    device.beginFrame();
    TransientAllocation old = buffers.allocateVertices(1, 4);
    for (int i = 0; i < 4; i++) {
      device.endFrame();
      assertThat(old.valid()).isFalse();
      device.beginFrame();
      assertThatIllegalStateException()
          .isThrownBy(old::data)
          .withMessageContaining("TransientBufferAllocator");
    }
  }

  @Test
  void sizesThatOverflowAreRefused() {
    device.beginFrame();
    TransientAllocation refused = buffers.allocateVertices(65536, 65536);
    assertThat(refused.valid()).isFalse();
    assertThatIllegalStateException().isThrownBy(refused::buffer).withMessageContaining("valid()");
    assertThat(buffers.hasVertexSpace(65536, 65536)).isFalse();
    assertThat(buffers.allocateIndices(1 << 30).valid()).isFalse();
    assertThat(buffers.allocateVertices(1, 1).valid()).isTrue();
    assertThat(buffers.allocateVertices(1, 1, Integer.MAX_VALUE).valid()).isFalse();
    assertThatThrownBy(() -> buffers.allocateVerticesOrThrow(65536, 65536))
        .isInstanceOf(ExhaustedException.class)
        .hasMessageContainingAll("4294967296", "1 of 4194304");
  }

  @Test
  void badArgumentsAreQuoted() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> buffers.allocateVertices(-3, 4))
        .withMessageContaining("-3");
    assertThatIllegalArgumentException().isThrownBy(() -> buffers.hasVertexSpace(3, -4));
    assertThatIllegalArgumentException().isThrownBy(() -> buffers.allocateVertices(3, 4, 0));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> buffers.allocateIndices(1, 3))
        .withMessageContaining("is 3");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new TransientBufferAllocator(device, 1, -1));
  }

  @Test
  void nothingIsValidAfterClose() {
    device.beginFrame();
    TransientAllocation before = buffers.allocateVertices(1, 4);
    MemorySegment data = before.data();
    buffers.close();
    buffers.close();
    assertThat(before.valid()).isFalse();
    assertThat(buffers.allocateVertices(1, 4).valid()).isFalse();
    assertThatIllegalStateException().isThrownBy(() -> data.get(JAVA_BYTE, 0));
    assertThatIllegalStateException().isThrownBy(buffers::beginFrame);
  }

  @Test
  void closingTheDeviceEndsEveryAllocatorOnIt() {
    try (var extra = new TransientBufferAllocator(device, 64, 0)) {
      extra.beginFrame();
      TransientAllocation before = extra.allocateVertices(1, 4);
      MemorySegment data = before.data();
      device.close();
      assertThat(before.valid()).isFalse();
      assertThat(extra.allocateVertices(1, 4).valid()).isFalse();
      assertThatIllegalStateException().isThrownBy(() -> data.get(JAVA_BYTE, 0));
      assertThatIllegalStateException().isThrownBy(() -> new TransientBufferAllocator(device));
    }
  }

  @Test
  void memoryIsNeitherOverwrittenNorReleasedWhileItsFrameIsInFlight() {
    try (var gpu = new SlowDevice(-1)) {
      try (var extra = new TransientBufferAllocator(gpu, 64, 64)) {
        for (byte frame = 1; frame <= 10; frame++) {
          extra.beginFrame();
          // The CPU runs ahead as far as it may, and no further.
          assertThat(gpu.drawsExecuted()).isEqualTo(Math.max(0, frame - gpu.framesInFlight()));
          TransientAllocation vertices = extra.allocateVerticesOrThrow(4, 16);
          vertices.data().fill(frame);
          gpu.draw(vertices, frame);
          if (frame < 10) {
            extra.endFrame();
          }
        }
      }
      assertThat(gpu.drawsExecuted()).isEqualTo(10);
      assertThat(gpu.openResources()).isZero();
    }
  }

  @Test
  void blocksHaveTheirOwnBudgetsAndTheDevicesAlignment() {
    try (var extra = new TransientBufferAllocator(device, 0, 0, 600, 300)) {
      assertThat(extra.allocateUniforms(16).valid()).isFalse();
      assertThat(extra.hasUniformSpace(16)).isFalse();
      extra.beginFrame();
      assertThat(extra.allocateUniformsOrThrow(272).offsetBytes()).isZero();
      assertThat(extra.hasUniformSpace(89)).isFalse();
      assertThat(extra.allocateUniforms(Long.MAX_VALUE).valid()).isFalse();
      TransientAllocation block = extra.allocateUniformsOrThrow(88);
      assertThat(block.offsetBytes()).isEqualTo(512);
      assertThat(extra.allocateStorageOrThrow(1).buffer()).isNotSameAs(block.buffer());
      assertThat(extra.hasStorageSpace(44)).isTrue();
      assertThatThrownBy(() -> extra.allocateStorageOrThrow(45))
          .isInstanceOf(ExhaustedException.class)
          .hasMessageContainingAll("45 bytes of storage", "1 of 300");
      assertThatIllegalArgumentException().isThrownBy(() -> extra.allocateUniforms(-1));
      extra.endFrame();
      assertThat(block.valid()).isFalse();
      assertThat(extra.uniformBytesUsed()).isEqualTo(600);
      assertThat(extra.storageBytesUsed()).isOne();
    }
  }

  @Test
  void aBackendThatKnowsNothingOfBlocksRefusesThem() {
    try (var gpu = new SlowDevice(-1);
        var extra = new TransientBufferAllocator(gpu)) {
      extra.beginFrame();
      assertThat(extra.uniformBudget()).isZero();
      assertThat(extra.storageBudget()).isZero();
      assertThat(extra.allocateStorage(0).valid()).isFalse();
      assertThatThrownBy(() -> extra.allocateUniformsOrThrow(16))
          .hasMessageContaining("its device has no such buffers");
      assertThatThrownBy(() -> gpu.createShaderBuffer(16)).hasMessageContaining("'slow'");
      assertThat(extra.allocateVertices(1, 4).valid()).isTrue();
    }
  }

  static IntStream creations() {
    return IntStream.range(0, 9);
  }

  @ParameterizedTest
  @MethodSource("creations")
  void aHalfBuiltAllocatorLeaksNothing(int failAt) {
    try (var gpu = new SlowDevice(failAt)) {
      assertThatThrownBy(() -> new TransientBufferAllocator(gpu, 64, 64))
          .hasMessage("creation " + failAt);
      assertThat(gpu.openResources()).isZero();
    }
  }
}
