package dev.tenure.vulkan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lwjgl.vulkan.VK10.VK_ERROR_DEVICE_LOST;
import static org.lwjgl.vulkan.VK10.VK_ERROR_OUT_OF_DEVICE_MEMORY;

import dev.tenure.conformance.Engine;
import dev.tenure.conformance.Faults;
import dev.tenure.rhi.BufferUsage;
import dev.tenure.rhi.DeviceLostException;
import dev.tenure.rhi.RhiBuffer;
import dev.tenure.rhi.RhiFence;
import dev.tenure.rhi.TransientAllocation;
import dev.tenure.rhi.TransientBufferAllocator;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkMappedMemoryRange;
import org.lwjgl.vulkan.VkMemoryAllocateInfo;
import org.lwjgl.vulkan.VkMemoryRequirements;
import org.lwjgl.vulkan.VkPhysicalDeviceMemoryProperties;

/** What goes wrong on real GPUs. Each test also fails if it leaves a Vulkan object behind. */
class VulkanDeviceTest {
  private Engine engine;
  private Faults faults;

  @BeforeEach
  void openEngine() {
    engine = new Engine();
    faults = new Faults(engine);
  }

  @AfterEach
  void closeEngine() {
    if (engine != null) {
      engine.close();
      faults.close();
    }
  }

  @Test
  void theValidationLayerIsListening() {
    Engine careless = new Engine();
    var _ = careless.adopt();
    assertThatThrownBy(careless::close).hasMessageContaining("has not been destroyed");
  }

  @Test
  void anAdoptedDeviceStaysTheEngines() {
    try (VulkanDevice device = engine.adopt()) {
      assertThat(device.vkDevice()).isSameAs(engine.device);
      assertThat(device.vkQueue()).isSameAs(engine.queue);
    }
    assertThat(VK10.vkDeviceWaitIdle(engine.device)).isZero();
    try (Engine other = new Engine()) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> VulkanDevice.adopt(engine.device, other.queue, 0));
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "vkCreateBuffer",
        "vkAllocateMemory",
        "vkBindBufferMemory",
        "vkMapMemory",
        "vkCreateFence"
      })
  void runningOutOfMemoryHalfWayLeavesNothingBehind(String call) {
    boolean[] full = {true};
    faults.fail(call, nth -> full[0] && nth >= 2, VK_ERROR_OUT_OF_DEVICE_MEMORY);
    assertThatThrownBy(engine::adopt).isInstanceOf(OutOfMemoryError.class);
    full[0] = false;
    engine.adopt().close();
  }

  @Test
  void aFrameSurvivesMemoryThatRunsOut() {
    try (VulkanDevice device = engine.adopt()) {
      TransientBufferAllocator buffers = device.transientBuffers();
      boolean[] full = {true};
      faults.fail("vkAllocateMemory", _ -> full[0], VK_ERROR_OUT_OF_DEVICE_MEMORY);
      faults.fail("vkQueueSubmit", _ -> full[0], VK_ERROR_OUT_OF_DEVICE_MEMORY);
      device.beginFrame();
      assertThatThrownBy(() -> buffers.allocateUniforms(16)).isInstanceOf(OutOfMemoryError.class);
      assertThatThrownBy(device::endFrame).hasMessageContaining("VK_ERROR_OUT_OF_DEVICE_MEMORY");
      full[0] = false;
      assertThat(buffers.allocateUniformsOrThrow(16).offsetBytes()).isZero();
      device.endFrame();
    }
  }

  @Test
  void whenOneKindOfMemoryIsFullTheNextIsUsed() {
    // The first real type, listed twice: as type 0 it is not coherent, and as type 1 it is full.
    faults.editMemoryTypes(
        memory -> {
          MemoryUtil.memPutInt(
              memory.address() + VkPhysicalDeviceMemoryProperties.MEMORYTYPECOUNT, 2);
          int flags = memory.memoryTypes(0).propertyFlags();
          MemoryUtil.memCopy(memory.memoryTypes(0), memory.memoryTypes(1));
          Faults.setFlags(
              memory.memoryTypes(0), flags & ~VK10.VK_MEMORY_PROPERTY_HOST_COHERENT_BIT);
        });
    faults.replace(
        "vkGetBufferMemoryRequirements",
        (arguments, real) -> {
          int nothing = real.getAsInt();
          MemoryUtil.memPutInt(arguments[2] + VkMemoryRequirements.MEMORYTYPEBITS, 0b11);
          return nothing;
        });
    List<Integer> tried = new ArrayList<>();
    faults.replace(
        "vkAllocateMemory",
        (arguments, real) -> {
          tried.add(VkMemoryAllocateInfo.nmemoryTypeIndex(arguments[1]));
          return tried.getLast() == 1 ? VK_ERROR_OUT_OF_DEVICE_MEMORY : real.getAsInt();
        });
    try (VulkanDevice device = engine.adopt()) {
      tried.clear();
      assertThat(device.createShaderBuffer(16).sizeBytes()).isEqualTo(16);
      assertThat(tried).as("the coherent type first").containsExactly(1, 0);
    }
  }

  @Test
  void onlyMemoryThatIsNotCoherentIsFlushed() {
    List<long[]> ranges = new ArrayList<>();
    try (VulkanDevice coherent = engine.adopt()) {
      RhiBuffer buffer = coherent.createBuffer(BufferUsage.VERTEX, 1000);
      faults.makeMemoryIncoherent();
      faults.replace(
          "vkFlushMappedMemoryRanges",
          (arguments, real) -> {
            VkMappedMemoryRange range = VkMappedMemoryRange.create(arguments[2]);
            ranges.add(new long[] {range.offset(), range.offset() + range.size()});
            return real.getAsInt();
          });
      buffer.flush(300, 5);
      assertThat(ranges).isEmpty();
    }
    try (VulkanDevice device = engine.adopt()) {
      device.createBuffer(BufferUsage.VERTEX, 1000).flush(300, 5);
    }
    assertThat(ranges).hasSize(1);
    assertThat(ranges.getFirst()[0]).isBetween(256L, 300L);
    assertThat(ranges.getFirst()[1]).isBetween(305L, 512L);
  }

  @Test
  void aLossAtTheEndOfAFrameEndsItAndIsRemembered() {
    try (VulkanDevice device = engine.adopt()) {
      device.beginFrame();
      TransientAllocation vertices = device.transientBuffers().allocateVertices(1, 4);
      faults.fail("vkQueueSubmit", nth -> nth == 0, VK_ERROR_DEVICE_LOST);
      assertThatThrownBy(device::endFrame).isInstanceOf(DeviceLostException.class);
      assertThat(vertices.valid()).isFalse();
      assertThat(device.canDraw()).isFalse();
      assertThatThrownBy(device::beginFrame).isInstanceOf(DeviceLostException.class);
      assertThatThrownBy(() -> device.createShaderBuffer(4))
          .isInstanceOf(DeviceLostException.class);
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aLostDeviceCloses(boolean noticedBefore) {
    VulkanDevice device = engine.adopt();
    RhiFence fence = device.createFence();
    fence.insert();
    device.beginFrame();
    for (String wait : List.of("vkWaitForFences", "vkQueueWaitIdle")) {
      faults.replace(
          wait, (_, real) -> real.getAsInt() == VK10.VK_SUCCESS ? VK_ERROR_DEVICE_LOST : -1);
    }
    if (noticedBefore) {
      assertThatThrownBy(fence::await)
          .isInstanceOf(DeviceLostException.class)
          .hasMessageContaining("open another");
    }
    device.close();
    assertThat(device.canDraw()).isFalse();
  }

  @Test
  void aFenceThatIsStillQueuedIsNotReused() {
    try (VulkanDevice device = engine.adopt()) {
      RhiFence fence = device.createFence();
      List<Long> submitted = new ArrayList<>();
      faults.fail("vkGetFenceStatus", nth -> nth == 0, VK10.VK_NOT_READY);
      faults.replace(
          "vkQueueSubmit",
          (arguments, real) -> {
            submitted.add(arguments[3]);
            return real.getAsInt();
          });
      fence.insert();
      fence.insert();
      fence.await();
      fence.insert();
      assertThat(submitted.get(1)).isNotEqualTo(submitted.get(0));
      assertThat(submitted.get(2)).isEqualTo(submitted.get(0));
    }
  }
}
