import static org.lwjgl.system.MemoryStack.*;
import static org.lwjgl.system.MemoryUtil.*;

import java.lang.foreign.*;
import java.nio.*;
import org.lwjgl.*;
import org.lwjgl.opengl.*;
import org.lwjgl.system.*;
import org.lwjgl.vulkan.*;

/** Wrong: the pointer is followed after its frame. */
class LwjglPointerControl {
  void pointerControl(VkQueue q) {
    VkSubmitInfo i = VkSubmitInfo.calloc();
    try (MemoryStack s = stackPush()) {
      i.pSignalSemaphores(s.longs(1));
    }
    VK10.vkQueueSubmit(q, i, 0); // BUG: UseAfterReclaim
  }
}
