import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.*;

import org.lwjgl.system.*;
import org.lwjgl.vulkan.*;

class Pointers {
  VkQueue queue;
  VkDevice device;

  static int waitCount(VkSubmitInfo info) {
    return info.waitSemaphoreCount();
  }

  int membersOfAStructWithADeadPointer() {
    try (VkSubmitInfo info = VkSubmitInfo.calloc()) {
      try (MemoryStack stack = stackPush()) {
        info.pSignalSemaphores(stack.longs(1));
      }
      return info.sType() + waitCount(info);
    }
  }

  void copiedBySet() {
    VkSubmitInfo kept = VkSubmitInfo.calloc();
    try (MemoryStack stack = stackPush()) {
      kept.set(VkSubmitInfo.calloc(stack).pSignalSemaphores(stack.longs(1)));
    }
    vkQueueSubmit(queue, kept, 0); // BUG: UseAfterReclaim
    kept.free();
  }

  void aCopyOfPlainMembers() {
    VkSubmitInfo kept = VkSubmitInfo.calloc();
    try (MemoryStack stack = stackPush()) {
      kept.set(VkSubmitInfo.calloc(stack).sType$Default());
    }
    vkQueueSubmit(queue, kept, 0);
    kept.free();
  }

  void overwrittenBySet(VkSubmitInfo plain) {
    VkSubmitInfo kept = VkSubmitInfo.calloc();
    try (MemoryStack stack = stackPush()) {
      kept.pSignalSemaphores(stack.longs(1));
    }
    vkQueueSubmit(queue, kept.set(plain), 0);
    kept.free();
  }

  void copiedIntoAMember(LongBuffer out) {
    VkComputePipelineCreateInfo.Buffer infos = VkComputePipelineCreateInfo.calloc(1);
    try (MemoryStack stack = stackPush()) {
      infos.stage(VkPipelineShaderStageCreateInfo.calloc(stack).pName(stack.UTF8("main")));
    }
    vkCreateComputePipelines(device, 0, infos, null, out); // BUG: UseAfterReclaim
    infos.free();
  }

  void clearingAnArrayOnlyRewindsIt() {
    VkSubmitInfo.Buffer infos = VkSubmitInfo.calloc(1);
    try (MemoryStack stack = stackPush()) {
      infos.put(VkSubmitInfo.calloc(stack).pSignalSemaphores(stack.longs(1)));
    }
    infos.clear();
    vkQueueSubmit(queue, infos, 0); // BUG: UseAfterReclaim
    infos.free();
  }

  void anElementIsZeroed() {
    VkSubmitInfo.Buffer infos = VkSubmitInfo.calloc(1);
    try (MemoryStack stack = stackPush()) {
      infos.get(0).pSignalSemaphores(stack.longs(1));
    }
    infos.get(0).clear();
    vkQueueSubmit(queue, infos, 0);
    infos.free();
  }

  void refilledInEachFrame() {
    VkSubmitInfo.Buffer infos = VkSubmitInfo.calloc(2);
    try (MemoryStack stack = stackPush()) {
      infos.put(0, VkSubmitInfo.calloc(stack).pSignalSemaphores(stack.longs(1)));
    }
    try (MemoryStack stack = stackPush()) {
      infos.put(0, VkSubmitInfo.calloc(stack).pSignalSemaphores(stack.longs(2)));
      vkQueueSubmit(queue, infos, 0);
    }
    infos.free();
  }

  static class Quad {
    long address;

    void pointAt(long address) {
      this.address = address;
    }

    float x() {
      return MemoryUtil.memGetFloat(address);
    }
  }

  static final Quad QUAD = new Quad();

  static float xAt(long address) {
    QUAD.pointAt(address);
    return QUAD.x();
  }

  static void select(long address) {
    QUAD.pointAt(address);
  }

  static float readThroughAFlyweight() {
    try (MemoryStack stack = stackPush()) {
      return xAt(stack.nmalloc(4));
    }
  }

  static float pointedAndReadHere() {
    try (MemoryStack stack = stackPush()) {
      QUAD.pointAt(stack.nmalloc(4));
      return QUAD.x();
    }
  }

  static void leftForALaterRead() {
    try (MemoryStack stack = stackPush()) {
      select(stack.nmalloc(4)); // BUG: BorrowEscapes
    }
  }

  String textBehindADeadPointer(VkApplicationInfo application) {
    try (MemoryStack stack = stackPush()) {
      application.pApplicationName(stack.UTF8("game"));
    }
    String name = application.pApplicationNameString(); // BUG: UseAfterReclaim
    application.pApplicationName(null);
    return name;
  }
}
