package dev.tenure.conformance;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatIndexOutOfBoundsException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenure.rhi.BufferUsage;
import dev.tenure.rhi.RhiBuffer;
import dev.tenure.rhi.RhiDevice;
import dev.tenure.rhi.RhiFence;
import dev.tenure.rhi.TransientAllocation;
import dev.tenure.rhi.TransientBufferAllocator;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongFunction;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What the RHI promises of every device. */
abstract class RhiConformance {
  RhiDevice device;

  /** Opens the device, or skips the test if this machine has no driver for it. */
  abstract RhiDevice open();

  /** Releases what {@link #open} made beside the device, which is closed by now. */
  void release() {}

  @BeforeEach
  final void openDevice() {
    device = open();
  }

  @AfterEach
  final void closeDevice() {
    if (device != null) {
      device.close();
      release();
    }
  }

  @Test
  void aBufferOfAnySizeIsMappedWholeAndAligned() {
    for (LongFunction<RhiBuffer> kind : kindsOfBuffer()) {
      for (long size : new long[] {0, 1, 67, 4096}) {
        try (RhiBuffer buffer = kind.apply(size)) {
          assertThat(buffer.sizeBytes()).isEqualTo(size).isEqualTo(buffer.mapped().byteSize());
          assertThat(buffer.mapped().address() % 16).isZero();
          assertThat(buffer.mapped()).isSameAs(buffer.mapped());
          assertThat(buffer.nativeHandle()).isNotZero();
          buffer.mapped().fill((byte) 5);
          buffer.flush(0, size);
          assertThat(buffer.mapped().toArray(JAVA_BYTE)).doesNotContain(0);
        }
      }
    }
  }

  @Test
  void aBadSizeIsRefusedAndTheDeviceGoesOn() {
    for (LongFunction<RhiBuffer> kind : kindsOfBuffer()) {
      assertThatIllegalArgumentException().isThrownBy(() -> kind.apply(-1));
      assertThatThrownBy(() -> kind.apply(Long.MAX_VALUE)).isInstanceOf(OutOfMemoryError.class);
      assertThat(kind.apply(8).sizeBytes()).isEqualTo(8);
    }
  }

  @Test
  void anyRangeInsideABufferMayBeFlushed() {
    RhiBuffer buffer = device.createBuffer(BufferUsage.VERTEX, 131);
    for (int start : new int[] {0, 1, 63, 64, 130, 131}) {
      buffer.flush(start, 131 - start);
      buffer.flush(start, Math.min(1, 131 - start));
    }
    assertThatIndexOutOfBoundsException().isThrownBy(() -> buffer.flush(130, 2));
    assertThatIndexOutOfBoundsException().isThrownBy(() -> buffer.flush(-1, 1));
  }

  @Test
  void aClosedBufferCannotBeReached() {
    RhiBuffer buffer = device.createShaderBuffer(16);
    MemorySegment mapped = buffer.mapped();
    buffer.close();
    buffer.close();
    assertThatIllegalStateException().isThrownBy(buffer::nativeHandle);
    assertThatIllegalStateException().isThrownBy(() -> buffer.flush(0, 1));
    assertThatIllegalStateException().isThrownBy(() -> mapped.get(JAVA_BYTE, 0));
  }

  @Test
  void aFenceTakesItsCallsInAnyOrder() {
    RhiFence fence = device.createFence();
    fence.await();
    fence.insert();
    fence.insert();
    fence.await();
    fence.await();
    fence.insert();
    fence.close();
    fence.close();
  }

  @Test
  void blocksAreAlignedAsTheDeviceDemands() {
    TransientBufferAllocator buffers = device.transientBuffers();
    assertThat(Integer.bitCount(device.uniformAlignment())).isOne();
    assertThat(Integer.bitCount(device.storageAlignment())).isOne();
    device.beginFrame();
    for (int size : new int[] {4, 20, 272, 1}) {
      assertThat(buffers.allocateUniformsOrThrow(size).offsetBytes() % device.uniformAlignment())
          .isZero();
      assertThat(buffers.allocateStorageOrThrow(size).offsetBytes() % device.storageAlignment())
          .isZero();
    }
    assertThat(buffers.allocateUniforms(buffers.uniformBudget()).valid()).isFalse();
  }

  @Test
  void noTwoFramesInFlightShareABuffer() {
    TransientBufferAllocator buffers = device.transientBuffers();
    List<Long> handles = new ArrayList<>();
    for (int frame = 0; frame < device.framesInFlight(); frame++) {
      device.beginFrame();
      List<TransientAllocation> allocations =
          List.of(
              buffers.allocateVertices(1, 12),
              buffers.allocateIndices(3),
              buffers.allocateUniforms(16),
              buffers.allocateStorage(16));
      allocations.forEach(allocation -> handles.add(allocation.buffer().nativeHandle()));
      device.endFrame();
      assertThat(allocations).noneMatch(TransientAllocation::valid);
    }
    assertThat(handles).doesNotHaveDuplicates();
  }

  @Test
  void framesMustBalance() {
    assertThatIllegalStateException().isThrownBy(device::endFrame);
    device.beginFrame();
    assertThatIllegalStateException().isThrownBy(device::beginFrame);
    device.endFrame();
  }

  @Test
  void closingTheDeviceInAFrameEndsAllThatItMade() {
    RhiBuffer buffer = device.createBuffer(BufferUsage.INDEX, 4);
    RhiFence fence = device.createFence();
    try (var extra = new TransientBufferAllocator(device, 64, 64, 64, 64)) {
      extra.beginFrame();
      MemorySegment block = extra.allocateUniformsOrThrow(16).data();
      device.beginFrame();
      fence.insert();
      device.close();
      assertThatIllegalStateException().isThrownBy(() -> block.get(JAVA_BYTE, 0));
      assertThat(extra.allocateStorage(16).valid()).isFalse();
    }
    fence.close();
    assertThatIllegalStateException().isThrownBy(buffer::nativeHandle);
    assertThatIllegalStateException().isThrownBy(device::beginFrame);
    assertThatIllegalStateException().isThrownBy(device::createFence);
    assertThatIllegalStateException().isThrownBy(() -> device.createShaderBuffer(4));
  }

  private List<LongFunction<RhiBuffer>> kindsOfBuffer() {
    return List.of(
        size -> device.createBuffer(BufferUsage.VERTEX, size),
        size -> device.createBuffer(BufferUsage.INDEX, size),
        device::createShaderBuffer);
  }
}
