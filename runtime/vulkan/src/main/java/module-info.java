/** The Vulkan backend of Tenure's RHI. */
module dev.tenure.vulkan {
  requires transitive dev.tenure.memory;
  requires transitive org.lwjgl.vulkan;

  exports dev.tenure.vulkan;

  provides dev.tenure.rhi.RhiBackend with
      dev.tenure.vulkan.internal.VulkanBackend;
}
