package dev.tenure.rhi;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenure.lifetime.ExhaustedException;
import dev.tenure.lifetime.Metered;
import dev.tenure.memory.MemoryBlock;
import dev.tenure.memory.MemoryCursor;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

class TransientBufferTest {
  private final RhiDevice device = new NullRhiDevice();
  private final TransientBufferAllocator buffers =
      new TransientBufferAllocator(device, 1000, 100, 600, 0);
  private final MemoryCursor cursor = new MemoryCursor();

  @AfterEach
  void closeDevice() {
    device.close();
  }

  @Test
  void everyFormOfAllocationSharesOneBudgetAndOneBuffer() {
    TransientBuffer uniforms = buffers.uniforms();
    for (int frame = 0; frame < 4; frame++) {
      buffers.beginFrame();
      TransientAllocation first = buffers.allocateUniformsOrThrow(4);
      uniforms.allocateOrThrow(4, 4).set(JAVA_INT, 0, frame + 10);
      assertThat(uniforms.lastOffset()).isEqualTo(256);
      uniforms.allocateOrThrow(cursor, 4).setInt(0, frame + 20);
      assertThat(uniforms.allocate(cursor, 4)).isNull();
      assertThat(uniforms.lastOffset()).isEqualTo(512);
      assertThat(uniforms.buffer()).isSameAs(first.buffer());
      assertThat(first.buffer().mapped().get(JAVA_INT, 256)).isEqualTo(frame + 10);
      assertThat(first.buffer().mapped().get(JAVA_INT, 512)).isEqualTo(frame + 20);
      buffers.endFrame();
    }
  }

  @Test
  void elementsStartAtAMultipleOfTheirStride() {
    TransientBuffer vertices = buffers.vertices();
    buffers.beginFrame();
    vertices.allocateOrThrow(13);
    MemoryBlock block = vertices.allocateElements(cursor, 3, 12);
    assertThat(block.byteSize()).isEqualTo(36);
    assertThat(block.offset()).isEqualTo(vertices.lastOffset()).isEqualTo(24);
    assertThat(vertices.allocateOrThrow(1, 128).address() % 128).isZero();
    assertThat(vertices.allocateElements(cursor, 65536, 65536)).isNull();
    assertThatThrownBy(() -> vertices.allocateElementsOrThrow(cursor, 65536, 65536))
        .isInstanceOf(ExhaustedException.class);
    assertThat(vertices.allocate(1, 1L << 62)).isNull();
    assertThatIllegalArgumentException().isThrownBy(() -> vertices.allocateElements(cursor, 1, 0));
    assertThatIllegalArgumentException().isThrownBy(() -> vertices.allocate(1, 3));
  }

  @Test
  void outsideAFrameItRefusesAndOnceClosedItThrows() {
    TransientBuffer indices = buffers.indices();
    assertThat(indices.allocate(cursor, 4)).isNull();
    assertThatIllegalStateException().isThrownBy(indices::buffer);
    buffers.beginFrame();
    indices.allocateOrThrow(4);
    buffers.endFrame();
    assertThat(indices.allocate(4)).isNull();
    assertThat(indices.refusals()).isZero();
    buffers.beginFrame();
    indices.allocateOrThrow(4);
    buffers.close();
    assertThatIllegalStateException().isThrownBy(() -> indices.allocate(cursor, 4));
  }

  @Test
  void aDeviceThatClosesInAFrameEndsItsAllocations() {
    buffers.beginFrame();
    buffers.indices().allocateOrThrow(4);
    device.close();
    assertThatIllegalStateException().isThrownBy(() -> buffers.indices().allocate(cursor, 4));
    assertThatIllegalStateException().isThrownBy(() -> buffers.indices().allocate(4));
  }

  @Test
  void anOverlaySeesTheWholeAndEachPart() {
    buffers.setName("debug");
    for (int count : new int[] {50, 10}) {
      buffers.beginFrame();
      buffers.allocateVerticesOrThrow(count, 4);
      buffers.allocateIndicesOrThrow(2);
      assertThatThrownBy(() -> buffers.indices().allocateOrThrow(101))
          .hasMessageContaining("debug indices");
      buffers.endFrame();
    }
    assertThat(figures(buffers)).containsExactly("debug", 48L, 1700L, 208L, 2L);
    assertThat(figures(buffers.vertices())).containsExactly("debug vertices", 40L, 1000L, 200L, 0L);
  }

  @Test
  @EnabledIfSystemProperty(named = "tenure.checked", matches = "true")
  void inCheckedModeABlockEndsWithItsFrame() {
    buffers.beginFrame();
    MemoryBlock block = buffers.uniforms().allocateOrThrow(cursor, 4);
    buffers.endFrame();
    assertThatIllegalStateException().isThrownBy(() -> block.setInt(0, 1));
  }

  private static List<Object> figures(Metered meter) {
    return List.of(meter.name(), meter.inUse(), meter.limit(), meter.peak(), meter.refusals());
  }
}
