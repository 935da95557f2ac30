import static org.lwjgl.vulkan.VK10.*;

import java.nio.LongBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkFenceCreateInfo;

/** A Vulkan call makes its object only if its status is zero, however that is tested. */
class Statuses {
  VkDevice device;
  VkFenceCreateInfo info;

  static boolean isExhausted(int status) {
    return status == VK_ERROR_OUT_OF_HOST_MEMORY || status == VK_ERROR_OUT_OF_DEVICE_MEMORY;
  }

  long byAHelper(MemoryStack stack) {
    LongBuffer out = stack.mallocLong(1);
    return isExhausted(vkCreateFence(device, info, null, out)) ? 0 : out.get(0);
  }

  long byItsSign(MemoryStack stack) {
    LongBuffer out = stack.mallocLong(1);
    return vkCreateFence(device, info, null, out) < 0 ? 0 : out.get(0);
  }

  long byOneError(MemoryStack stack) {
    LongBuffer out = stack.mallocLong(1);
    return vkCreateFence(device, info, null, out) == VK_ERROR_DEVICE_LOST ? 0 : out.get(0);
  }

  long theWrongWayRound(MemoryStack stack) {
    LongBuffer out = stack.mallocLong(1);
    int status = vkCreateFence(device, info, null, out); // BUG: ResourceLeak
    return status < 0 ? out.get(0) : 0;
  }
}
