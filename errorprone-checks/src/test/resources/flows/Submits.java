import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.*;

import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkQueue;
import org.lwjgl.vulkan.VkSubmitInfo;

/** One struct serves every frame. Its pointer dies after each, and is set again in the next. */
class Submits {
  final VkSubmitInfo info = VkSubmitInfo.create();
  VkQueue queue;

  void filledAndSubmitted(VkCommandBuffer commands) {
    try (MemoryStack stack = stackPush()) {
      info.pCommandBuffers(stack.pointers(commands));
      vkQueueSubmit(queue, info, 0);
    }
  }

  void callsThat(VkCommandBuffer commands) {
    filledAndSubmitted(commands);
    filledAndSubmitted(commands);
  }

  void submit(PointerBuffer commands) {
    vkQueueSubmit(queue, info.sType$Default().pCommandBuffers(commands), 0);
  }

  void throughAHelper(VkCommandBuffer commands) {
    try (MemoryStack stack = stackPush()) {
      submit(stack.pointers(commands));
    }
  }

  void filledForLater(VkCommandBuffer commands) {
    try (MemoryStack stack = stackPush()) {
      vkQueueSubmit(queue, info, 0);
      info.pCommandBuffers(stack.pointers(commands)); // BUG: BorrowEscapes
    }
  }

  void prepare(PointerBuffer commands) {
    info.sType$Default().pCommandBuffers(commands);
  }

  void preparedForLater(VkCommandBuffer commands) {
    try (MemoryStack stack = stackPush()) {
      prepare(stack.pointers(commands)); // BUG: BorrowEscapes
    }
  }

  void submittedOnceTooOften(VkCommandBuffer commands) {
    try (MemoryStack stack = stackPush()) {
      info.pCommandBuffers(stack.pointers(commands));
      vkQueueSubmit(queue, info, 0);
    }
    vkQueueSubmit(queue, info, 0); // BUG: UseAfterReclaim
  }
}
