package dev.tenure.vulkan;

import static org.lwjgl.vulkan.VK10.VK_MEMORY_PROPERTY_HOST_CACHED_BIT;
import static org.lwjgl.vulkan.VK10.VK_MEMORY_PROPERTY_HOST_COHERENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT;

import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkMemoryAllocateInfo;
import org.lwjgl.vulkan.VkMemoryRequirements;
import org.lwjgl.vulkan.VkMemoryType;
import org.lwjgl.vulkan.VkPhysicalDeviceMemoryProperties;

/** The kinds of a device's memory that the CPU can map, tried in turn until one has room. */
final class HostMemory {
  /** One allocation. Writes to it need a flush unless it is coherent. */
  record Block(long handle, long bytes, boolean coherent) {}

  private record Type(int index, boolean coherent, long heapBytes) {}

  /** The flags of Vulkan 1.0. A type with any other needs a feature that may be off. */
  private static final int PLAIN_FLAGS =
      VK10.VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT
          | VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT
          | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT
          | VK_MEMORY_PROPERTY_HOST_CACHED_BIT;

  private final Gpu gpu;
  private final List<Type> types = new ArrayList<>();

  HostMemory(Gpu gpu) {
    this.gpu = gpu;
    try (MemoryStack stack = MemoryStack.stackPush()) {
      var memory = VkPhysicalDeviceMemoryProperties.malloc(stack);
      VK10.vkGetPhysicalDeviceMemoryProperties(gpu.device().getPhysicalDevice(), memory);
      for (int i = 0; i < memory.memoryTypeCount(); i++) {
        VkMemoryType type = memory.memoryTypes(i);
        int flags = type.propertyFlags();
        if ((flags & VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT) != 0 && (flags & ~PLAIN_FLAGS) == 0) {
          boolean coherent = (flags & VK_MEMORY_PROPERTY_HOST_COHERENT_BIT) != 0;
          types.add(new Type(i, coherent, memory.memoryHeaps(type.heapIndex()).size()));
        }
      }
    }
    // Coherent first, and otherwise in the driver's own order of preference.
    types.sort(Comparator.comparing(type -> !type.coherent()));
  }

  /** Refuses a size that no heap could hold. Vulkan does not allow even asking for one. */
  void requirePossible(long bytes) {
    if (types.stream().allMatch(type -> type.heapBytes() < bytes)) {
      throw noRoom(bytes);
    }
  }

  Block allocate(VkMemoryRequirements needs) {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      LongBuffer handle = stack.mallocLong(1);
      var request = VkMemoryAllocateInfo.calloc(stack).sType$Default().allocationSize(needs.size());
      for (Type type : types) {
        if ((needs.memoryTypeBits() & (1 << type.index())) == 0
            || type.heapBytes() < needs.size()) {
          continue;
        }
        int result =
            VK10.vkAllocateMemory(
                gpu.device(), request.memoryTypeIndex(type.index()), null, handle);
        if (!Results.isOutOfMemory(result)) {
          gpu.check(result, "vkAllocateMemory");
          return new Block(handle.get(0), needs.size(), type.coherent());
        }
      }
    }
    throw noRoom(needs.size());
  }

  private static OutOfMemoryError noRoom(long bytes) {
    return new OutOfMemoryError(
        "Vulkan has no room for a buffer of " + bytes + " bytes in memory that the CPU can map");
  }
}
