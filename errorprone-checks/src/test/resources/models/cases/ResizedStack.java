import org.lwjgl.system.Configuration;
import org.lwjgl.system.MemoryStack;

class ResizedStack {
  static {
    Configuration.STACK_SIZE.set(4096);
  }

  void fill(int width, int height) {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      stack.mallocFloat(100_000);
      stack.mallocFloat(width * height);
    }
  }
}
