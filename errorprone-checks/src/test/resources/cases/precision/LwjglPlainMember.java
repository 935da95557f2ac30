import static org.lwjgl.system.MemoryStack.*;
import static org.lwjgl.system.MemoryUtil.*;

import java.lang.foreign.*;
import java.nio.*;
import org.lwjgl.*;
import org.lwjgl.opengl.*;
import org.lwjgl.system.*;
import org.lwjgl.vulkan.*;

/** Correct: reads an int member. */
class LwjglPlainMember {
  int plainMember(VkQueue q) {
    VkSubmitInfo i = VkSubmitInfo.calloc();
    try (MemoryStack s = stackPush()) {
      i.pSignalSemaphores(s.longs(1));
    }
    return i.sType();
  }
}
