package dev.tenure.conformance;

import dev.tenure.memory.Struct.Attribute;
import java.nio.ByteBuffer;
import java.util.List;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkDescriptorSetLayoutBinding;
import org.lwjgl.vulkan.VkDescriptorSetLayoutCreateInfo;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkFramebufferCreateInfo;
import org.lwjgl.vulkan.VkGraphicsPipelineCreateInfo;
import org.lwjgl.vulkan.VkPipelineInputAssemblyStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineLayoutCreateInfo;
import org.lwjgl.vulkan.VkPipelineRasterizationStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineShaderStageCreateInfo;
import org.lwjgl.vulkan.VkPipelineVertexInputStateCreateInfo;
import org.lwjgl.vulkan.VkRenderPassCreateInfo;
import org.lwjgl.vulkan.VkShaderModuleCreateInfo;
import org.lwjgl.vulkan.VkSubpassDescription;
import org.lwjgl.vulkan.VkVertexInputAttributeDescription;
import org.lwjgl.vulkan.VkVertexInputBindingDescription;

/** A pipeline that runs {@link Scene#SHADER} on points and draws no pixel. */
final class VulkanPipeline {
  /** The type of each of the shader's bindings. */
  static final List<Integer> BINDINGS =
      List.of(
          VK10.VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER,
          VK10.VK_DESCRIPTOR_TYPE_STORAGE_BUFFER,
          VK10.VK_DESCRIPTOR_TYPE_STORAGE_BUFFER);

  final long setLayout;
  final long layout;
  final long pass;
  final long framebuffer;
  final long handle;

  private final VkDevice device;

  VulkanPipeline(VkDevice device) {
    this.device = device;
    try (MemoryStack stack = MemoryStack.stackPush()) {
      var bindings = VkDescriptorSetLayoutBinding.calloc(BINDINGS.size(), stack);
      for (int i = 0; i < BINDINGS.size(); i++) {
        bindings
            .get(i)
            .binding(i)
            .descriptorType(BINDINGS.get(i))
            .descriptorCount(1)
            .stageFlags(VK10.VK_SHADER_STAGE_VERTEX_BIT);
      }
      var set = VkDescriptorSetLayoutCreateInfo.calloc(stack).sType$Default().pBindings(bindings);
      setLayout = Engine.create(out -> VK10.vkCreateDescriptorSetLayout(device, set, null, out));
      var sets =
          VkPipelineLayoutCreateInfo.calloc(stack)
              .sType$Default()
              .pSetLayouts(stack.longs(setLayout));
      layout = Engine.create(out -> VK10.vkCreatePipelineLayout(device, sets, null, out));
      var subpasses =
          VkRenderPassCreateInfo.calloc(stack)
              .sType$Default()
              .pSubpasses(VkSubpassDescription.calloc(1, stack));
      pass = Engine.create(out -> VK10.vkCreateRenderPass(device, subpasses, null, out));
      var target =
          VkFramebufferCreateInfo.calloc(stack)
              .sType$Default()
              .renderPass(pass)
              .width(1)
              .height(1)
              .layers(1);
      framebuffer = Engine.create(out -> VK10.vkCreateFramebuffer(device, target, null, out));
      handle = createPipeline(stack);
    }
  }

  void destroy() {
    VK10.vkDestroyPipeline(device, handle, null);
    VK10.vkDestroyFramebuffer(device, framebuffer, null);
    VK10.vkDestroyRenderPass(device, pass, null);
    VK10.vkDestroyPipelineLayout(device, layout, null);
    VK10.vkDestroyDescriptorSetLayout(device, setLayout, null);
  }

  private long createPipeline(MemoryStack stack) {
    ByteBuffer spirv = Spirv.compile(Scene.SHADER);
    var code =
        VkShaderModuleCreateInfo.calloc(stack)
            .sType$Default()
            .pCode(stack.malloc(4, spirv.limit()).put(spirv).flip());
    long shader = Engine.create(out -> VK10.vkCreateShaderModule(device, code, null, out));
    var request =
        VkGraphicsPipelineCreateInfo.calloc(1, stack)
            .sType$Default()
            .layout(layout)
            .renderPass(pass)
            .pStages(
                VkPipelineShaderStageCreateInfo.calloc(1, stack)
                    .sType$Default()
                    .stage(VK10.VK_SHADER_STAGE_VERTEX_BIT)
                    .module(shader)
                    .pName(stack.UTF8("main")))
            .pVertexInputState(vertexInput(stack))
            .pInputAssemblyState(
                VkPipelineInputAssemblyStateCreateInfo.calloc(stack)
                    .sType$Default()
                    .topology(VK10.VK_PRIMITIVE_TOPOLOGY_POINT_LIST))
            .pRasterizationState(
                VkPipelineRasterizationStateCreateInfo.calloc(stack)
                    .sType$Default()
                    .rasterizerDiscardEnable(true)
                    .lineWidth(1));
    long pipeline =
        Engine.create(out -> VK10.vkCreateGraphicsPipelines(device, 0, request, null, out));
    VK10.vkDestroyShaderModule(device, shader, null);
    return pipeline;
  }

  private static VkPipelineVertexInputStateCreateInfo vertexInput(MemoryStack stack) {
    List<Attribute> attributes = SceneVertexView.ATTRIBUTES;
    var described = VkVertexInputAttributeDescription.calloc(attributes.size(), stack);
    for (int i = 0; i < attributes.size(); i++) {
      described.get(i).set(i, 0, attributes.get(i).vkFormat(), attributes.get(i).offset());
    }
    return VkPipelineVertexInputStateCreateInfo.calloc(stack)
        .sType$Default()
        .pVertexBindingDescriptions(
            VkVertexInputBindingDescription.calloc(1, stack).stride((int) SceneVertexView.BYTES))
        .pVertexAttributeDescriptions(described);
  }
}
