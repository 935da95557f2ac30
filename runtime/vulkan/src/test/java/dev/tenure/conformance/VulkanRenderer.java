package dev.tenure.conformance;

import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenure.rhi.RhiBuffer;
import java.lang.foreign.MemorySegment;
import java.util.function.UnaryOperator;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkCommandBufferAllocateInfo;
import org.lwjgl.vulkan.VkCommandBufferBeginInfo;
import org.lwjgl.vulkan.VkCommandPoolCreateInfo;
import org.lwjgl.vulkan.VkDescriptorBufferInfo;
import org.lwjgl.vulkan.VkDescriptorPoolCreateInfo;
import org.lwjgl.vulkan.VkDescriptorPoolSize;
import org.lwjgl.vulkan.VkDescriptorSetAllocateInfo;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkMemoryBarrier;
import org.lwjgl.vulkan.VkQueue;
import org.lwjgl.vulkan.VkRenderPassBeginInfo;
import org.lwjgl.vulkan.VkSubmitInfo;
import org.lwjgl.vulkan.VkWriteDescriptorSet;

/** Submits each draw with new commands and descriptors, so that it never has to wait itself. */
final class VulkanRenderer implements Renderer {
  /** Each gives the same results. So many keep the GPU frames behind the CPU. */
  private static final int INSTANCES = 50;

  private final VkDevice device;
  private final VkQueue queue;
  private final VulkanPipeline pipeline;
  private final RhiBuffer results;
  private final UnaryOperator<MemorySegment> inDriver;
  private final long commandPool;
  private final long descriptorPool;

  /** The function gives the driver's memory behind a mapping. */
  VulkanRenderer(Engine engine, RhiBuffer results, UnaryOperator<MemorySegment> inDriver) {
    this.results = results;
    this.inDriver = inDriver;
    device = engine.device;
    queue = engine.queue;
    pipeline = new VulkanPipeline(device);
    int draws = (int) results.sizeBytes() / 16;
    try (MemoryStack stack = MemoryStack.stackPush()) {
      var commands = VkCommandPoolCreateInfo.calloc(stack).sType$Default();
      commandPool = Engine.create(out -> VK10.vkCreateCommandPool(device, commands, null, out));
      var sizes = VkDescriptorPoolSize.calloc(VulkanPipeline.BINDINGS.size(), stack);
      for (int i = 0; i < sizes.limit(); i++) {
        sizes.get(i).set(VulkanPipeline.BINDINGS.get(i), draws);
      }
      var descriptors =
          VkDescriptorPoolCreateInfo.calloc(stack).sType$Default().maxSets(draws).pPoolSizes(sizes);
      descriptorPool =
          Engine.create(out -> VK10.vkCreateDescriptorPool(device, descriptors, null, out));
    }
  }

  @Override
  public void draw(Range vertices, Range indices, int count, Range camera, Range weights) {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      var wanted =
          VkDescriptorSetAllocateInfo.calloc(stack)
              .sType$Default()
              .descriptorPool(descriptorPool)
              .pSetLayouts(stack.longs(pipeline.setLayout));
      long set = Engine.create(out -> VK10.vkAllocateDescriptorSets(device, wanted, out));
      bind(stack, set, 0, camera, SceneCameraView.BYTES);
      bind(stack, set, 1, weights, SceneWeightsView.BYTES);
      bind(stack, set, 2, new Range(results.nativeHandle(), 0), results.sizeBytes());

      VkCommandBuffer commands = begin(stack);
      int graphics = VK10.VK_PIPELINE_BIND_POINT_GRAPHICS;
      VK10.vkCmdBindPipeline(commands, graphics, pipeline.handle);
      VK10.vkCmdBindDescriptorSets(commands, graphics, pipeline.layout, 0, stack.longs(set), null);
      VK10.vkCmdBindVertexBuffers(
          commands, 0, stack.longs(vertices.buffer()), stack.longs(vertices.offset()));
      VK10.vkCmdBindIndexBuffer(
          commands, indices.buffer(), indices.offset(), VK10.VK_INDEX_TYPE_UINT32);
      VK10.vkCmdDrawIndexed(commands, count, INSTANCES, 0, 0, 0);
      submit(stack, commands);
    }
  }

  @Override
  public float[] results() {
    assertThat(VK10.vkQueueWaitIdle(queue)).isZero();
    return inDriver.apply(results.mapped()).toArray(JAVA_FLOAT);
  }

  @Override
  public void close() {
    VK10.vkQueueWaitIdle(queue);
    VK10.vkDestroyCommandPool(device, commandPool, null);
    VK10.vkDestroyDescriptorPool(device, descriptorPool, null);
    pipeline.destroy();
  }

  private void bind(MemoryStack stack, long set, int binding, Range range, long bytes) {
    var write =
        VkWriteDescriptorSet.calloc(1, stack)
            .sType$Default()
            .dstSet(set)
            .dstBinding(binding)
            .descriptorCount(1)
            .descriptorType(VulkanPipeline.BINDINGS.get(binding))
            .pBufferInfo(
                VkDescriptorBufferInfo.calloc(1, stack)
                    .buffer(range.buffer())
                    .offset(range.offset())
                    .range(bytes));
    VK10.vkUpdateDescriptorSets(device, write, null);
  }

  private VkCommandBuffer begin(MemoryStack stack) {
    var wanted =
        VkCommandBufferAllocateInfo.calloc(stack)
            .sType$Default()
            .commandPool(commandPool)
            .commandBufferCount(1);
    PointerBuffer handle = stack.mallocPointer(1);
    assertThat(VK10.vkAllocateCommandBuffers(device, wanted, handle)).isZero();
    VkCommandBuffer commands = new VkCommandBuffer(handle.get(0), device);
    VK10.vkBeginCommandBuffer(commands, VkCommandBufferBeginInfo.calloc(stack).sType$Default());
    var pass =
        VkRenderPassBeginInfo.calloc(stack)
            .sType$Default()
            .renderPass(pipeline.pass)
            .framebuffer(pipeline.framebuffer);
    pass.renderArea().extent().set(1, 1);
    VK10.vkCmdBeginRenderPass(commands, pass, VK10.VK_SUBPASS_CONTENTS_INLINE);
    return commands;
  }

  private void submit(MemoryStack stack, VkCommandBuffer commands) {
    VK10.vkCmdEndRenderPass(commands);
    VK10.vkCmdPipelineBarrier(
        commands,
        VK10.VK_PIPELINE_STAGE_VERTEX_SHADER_BIT,
        VK10.VK_PIPELINE_STAGE_HOST_BIT,
        0,
        VkMemoryBarrier.calloc(1, stack)
            .sType$Default()
            .srcAccessMask(VK10.VK_ACCESS_SHADER_WRITE_BIT)
            .dstAccessMask(VK10.VK_ACCESS_HOST_READ_BIT),
        null,
        null);
    VK10.vkEndCommandBuffer(commands);
    var submission =
        VkSubmitInfo.calloc(stack).sType$Default().pCommandBuffers(stack.pointers(commands));
    assertThat(VK10.vkQueueSubmit(queue, submission, VK10.VK_NULL_HANDLE)).isZero();
  }
}
