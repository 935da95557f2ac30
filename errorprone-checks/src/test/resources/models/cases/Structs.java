import static org.lwjgl.system.MemoryStack.*;
import static org.lwjgl.vulkan.VK10.*;

import java.nio.*;
import java.util.*;
import org.lwjgl.glfw.*;
import org.lwjgl.system.*;
import org.lwjgl.vulkan.*;

class Structs {
  VkExtent2D extent;
  VkQueue queue;
  VkPhysicalDevice physical;
  int format;
  String name;

  void nestedStructKept() {
    try (MemoryStack stack = stackPush()) {
      extent = VkSurfaceCapabilitiesKHR.malloc(stack).currentExtent(); // BUG: BorrowEscapes
    }
  }

  void nestedStructCopied() {
    try (MemoryStack stack = stackPush()) {
      extent = VkExtent2D.create().set(VkSurfaceCapabilitiesKHR.malloc(stack).currentExtent());
    }
  }

  VkSurfaceFormatKHR elementReturned(int count) {
    try (MemoryStack stack = stackPush()) {
      return VkSurfaceFormatKHR.malloc(count, stack).get(0); // BUG: BorrowEscapes
    }
  }

  VkSurfaceFormatKHR elementFoundByLoop(int count) {
    try (MemoryStack stack = stackPush()) {
      for (VkSurfaceFormatKHR each : VkSurfaceFormatKHR.malloc(count, stack)) {
        if (each.format() == format) {
          return each; // BUG: BorrowEscapes
        }
      }
      return null;
    }
  }

  VkSurfaceFormatKHR elementFoundByStream(int count) {
    try (MemoryStack stack = stackPush()) {
      VkSurfaceFormatKHR.Buffer all = VkSurfaceFormatKHR.malloc(count, stack);
      return all.stream().filter(each -> each.format() == 1).findAny().orElseThrow(); // BUG: BorrowEscapes
    }
  }

  List<String> namesCopiedByStream(int count) {
    try (MemoryStack stack = stackPush()) {
      return VkLayerProperties.malloc(count, stack).stream()
          .map(VkLayerProperties::layerNameString)
          .toList();
    }
  }

  ByteBuffer inlineArrayReturned() {
    try (MemoryStack stack = stackPush()) {
      return VkPhysicalDeviceProperties.malloc(stack).deviceName(); // BUG: BorrowEscapes
    }
  }

  long valuesRead() {
    try (MemoryStack stack = stackPush()) {
      name = VkPhysicalDeviceProperties.malloc(stack).deviceNameString();
      return VkMemoryRequirements.malloc(stack).size();
    }
  }

  void dispatchableHandlesKept(VkDevice device, VkInstance instance) {
    try (MemoryStack stack = stackPush()) {
      queue = new VkQueue(stack.mallocPointer(1).get(0), device);
      physical = new VkPhysicalDevice(stack.mallocPointer(1).get(), instance);
    }
  }

  VkDeviceQueueCreateInfo.Buffer pointerStoredThroughElement() {
    VkDeviceQueueCreateInfo.Buffer infos = VkDeviceQueueCreateInfo.calloc(1);
    try (MemoryStack stack = stackPush()) {
      infos.get(0).sType$Default().pQueuePriorities(stack.floats(1));
    }
    return infos; // BUG: BorrowEscapes|UseAfterReclaim
  }

  void chainFromInnerFrame(MemoryStack stack) {
    VkPhysicalDeviceFeatures2 features = VkPhysicalDeviceFeatures2.calloc(stack);
    try (MemoryStack inner = stack.push()) {
      features.pNext(VkPhysicalDeviceVulkan12Features.calloc(inner));
    }
    features.pNext(VkPhysicalDeviceVulkan11Features.calloc(stack));
    VK11.vkGetPhysicalDeviceFeatures2(physical, features); // BUG: UseAfterReclaim
  }

  void chainByAddress(MemoryStack stack) {
    VkPhysicalDeviceFeatures2 features = VkPhysicalDeviceFeatures2.calloc(stack);
    try (MemoryStack inner = stack.push()) {
      features.pNext(VkPhysicalDeviceVulkan12Features.calloc(inner).address());
    }
    VK11.vkGetPhysicalDeviceFeatures2(physical, features); // BUG: UseAfterReclaim
  }

  void chainCutInTime(MemoryStack stack) {
    VkPhysicalDeviceFeatures2 features = VkPhysicalDeviceFeatures2.calloc(stack);
    try (MemoryStack inner = stack.push()) {
      features.pNext(VkPhysicalDeviceVulkan12Features.calloc(inner).address());
    }
    features.pNext(0);
    VK11.vkGetPhysicalDeviceFeatures2(physical, features);
  }

  void pointerSetAgainEachFrame(VkCommandBuffer commands) {
    VkSubmitInfo submit = VkSubmitInfo.calloc();
    while (format > 0) {
      try (MemoryStack stack = stackPush()) {
        submit.pCommandBuffers(stack.pointers(commands));
        vkQueueSubmit(queue, submit, 0);
      }
    }
    submit.free();
  }

  GLFWImage pixelsSetWithTheRest() {
    try (MemoryStack stack = stackPush()) {
      return GLFWImage.malloc().set(2, 2, stack.malloc(16)); // BUG: BorrowEscapes
    }
  }

  GLFWImage pixelsReplaced(ByteBuffer lasting) {
    try (MemoryStack stack = stackPush()) {
      return GLFWImage.malloc().set(2, 2, stack.malloc(16)).pixels(lasting);
    }
  }

  VkRect2D membersCopiedTogether() {
    try (MemoryStack stack = stackPush()) {
      return VkRect2D.calloc().set(VkOffset2D.calloc(stack), VkExtent2D.calloc(stack));
    }
  }

  VkPipelineColorBlendStateCreateInfo arrayCopiedWithTheRest() {
    try (MemoryStack stack = stackPush()) {
      return VkPipelineColorBlendStateCreateInfo.calloc()
          .set(0, 0, 0, false, 0, 0, null, stack.floats(0, 0, 0, 0));
    }
  }

  VkClearValue arrayCopied() {
    try (MemoryStack stack = stackPush()) {
      VkClearValue clear = VkClearValue.calloc();
      clear.color().float32(stack.floats(0, 0, 0, 1));
      return clear;
    }
  }

  VkRect2D.Buffer structCopiedIntoBuffer() {
    try (MemoryStack stack = stackPush()) {
      return VkRect2D.calloc(1).put(0, VkRect2D.calloc(stack)).extent(VkExtent2D.calloc(stack));
    }
  }

  VkComputePipelineCreateInfo pointerStoredByConsumer() {
    try (MemoryStack stack = stackPush()) {
      return VkComputePipelineCreateInfo.calloc().stage(it -> it.pName(stack.UTF8("main"))); // BUG: BorrowEscapes
    }
  }

  ByteBuffer storedPointerReadBack(ByteBuffer lasting) {
    try (MemoryStack stack = stackPush()) {
      return VkApplicationInfo.calloc(stack).pEngineName(lasting).pEngineName();
    }
  }

  VkExtent2D createdAtStackAddress() {
    try (MemoryStack stack = stackPush()) {
      return VkExtent2D.create(stack.nmalloc(4, 8)); // BUG: BorrowEscapes
    }
  }

  VkExtent2D wrappedAroundStackBuffer() {
    try (MemoryStack stack = stackPush()) {
      return new VkExtent2D(stack.malloc(8)); // BUG: BorrowEscapes
    }
  }

  VkExtent2D createdAtPointerRead() {
    try (MemoryStack stack = stackPush()) {
      return VkExtent2D.create(stack.mallocPointer(1).get(0));
    }
  }

  long addressReturned(boolean one) {
    try (MemoryStack stack = stackPush()) {
      return one ? VkRect2D.calloc(stack).address() : 0; // BUG: BorrowEscapes
    }
  }

  long bufferAddressReturned() {
    try (MemoryStack stack = stackPush()) {
      return VkRect2D.calloc(2, stack).address(1); // BUG: BorrowEscapes
    }
  }

  VkRect2D.Buffer sliceReturned() {
    try (MemoryStack stack = stackPush()) {
      return VkRect2D.calloc(4, stack).position(1).slice(); // BUG: BorrowEscapes
    }
  }

  void structPerElementInLoop(int count) {
    try (MemoryStack stack = stackPush()) {
      VkWriteDescriptorSet.Buffer writes = VkWriteDescriptorSet.calloc(count, stack);
      for (int i = 0; i < count; i++) {
        writes.get(i).pBufferInfo(VkDescriptorBufferInfo.calloc(1, stack).range(64));
      }
      vkUpdateDescriptorSets(queue.getDevice(), writes, null);
    }
  }

  VkExtent2D.Buffer bufferAroundStackBuffer() {
    try (MemoryStack stack = stackPush()) {
      return new VkExtent2D.Buffer(stack.malloc(32)); // BUG: BorrowEscapes
    }
  }

  VkExtent2D.Buffer bufferAtStackAddress() {
    try (MemoryStack stack = stackPush()) {
      return new VkExtent2D.Buffer(stack.nmalloc(32), 4); // BUG: BorrowEscapes
    }
  }

  int boundsReadAfterTheFrame() {
    ByteBuffer text;
    VkExtent2D.Buffer extents;
    try (MemoryStack stack = stackPush()) {
      text = stack.UTF8("name");
      extents = VkExtent2D.malloc(2, stack);
    }
    return text.remaining() + text.limit() + extents.position();
  }
}
