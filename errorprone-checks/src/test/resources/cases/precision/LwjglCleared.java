import static org.lwjgl.system.MemoryStack.*;
import static org.lwjgl.system.MemoryUtil.*;

import java.lang.foreign.*;
import java.nio.*;
import org.lwjgl.*;
import org.lwjgl.opengl.*;
import org.lwjgl.system.*;
import org.lwjgl.vulkan.*;

/** Correct: clear() zeroes the pointer. */
class LwjglCleared {
  void cleared(VkQueue q) {
    VkSubmitInfo i = VkSubmitInfo.calloc();
    try (MemoryStack s = stackPush()) {
      i.pSignalSemaphores(s.longs(1));
      VK10.vkQueueSubmit(q, i, 0);
    }
    i.clear();
    i.sType$Default();
    VK10.vkQueueSubmit(q, i, 0);
  }
}
