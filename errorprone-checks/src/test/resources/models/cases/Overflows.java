import static org.lwjgl.glfw.GLFW.*;
import static org.lwjgl.opengl.GL33C.*;
import static org.lwjgl.system.MemoryStack.*;
import static org.lwjgl.vulkan.VK10.*;

import java.io.*;
import java.nio.*;
import java.util.*;
import org.joml.Matrix4f;
import org.lwjgl.*;
import org.lwjgl.system.*;
import org.lwjgl.vulkan.*;

class Overflows {
  static class Mesh {
    final Matrix4f transform = new Matrix4f();
    float[] vertices;
    boolean visible;
    boolean uploaded;
    Mesh next;
  }

  static class Model {
    List<Mesh> meshes;
    long[] textures;
  }

  enum Face {
    FRONT,
    BACK
  }

  static class KnownSizes {
    void structsThatFit() {
      try (MemoryStack stack = stackPush()) {
        VkExtensionProperties.malloc(252, stack);
      }
    }

    void oneStructTooMany() {
      try (MemoryStack stack = stackPush()) {
        VkExtensionProperties.malloc(253, stack); // BUG: ScratchOverflow
      }
    }

    void sizeofTimesAConstant() {
      try (MemoryStack stack = stackPush()) {
        stack.malloc(100 * VkPhysicalDeviceProperties.SIZEOF); // BUG: ScratchOverflow
      }
    }

    void structOnEachOfManyTurns() {
      try (MemoryStack stack = stackPush()) {
        for (int i = 0; i < 1024; i++) {
          VkImageViewCreateInfo.calloc(stack); // BUG: ScratchOverflow
        }
      }
    }

    void countInALocal() {
      int side = 64;
      try (MemoryStack stack = stackPush()) {
        for (int x = 0; x < side; x++) {
          for (int y = 0; y < side; y++) {
            stack.floats(x, y, 0, 1);
            stack.ints(x); // BUG: ScratchOverflow
          }
        }
      }
    }

    void manyTurnsThatFit() {
      try (MemoryStack stack = stackPush()) {
        for (int i = 0; i < 1024; i++) {
          stack.mallocFloat(4);
        }
      }
    }

    void eitherOfTwo(boolean wide) {
      try (MemoryStack stack = stackPush()) {
        if (wide) {
          stack.malloc(40_000);
        } else {
          stack.malloc(30_000);
        }
      }
    }

    static FloatBuffer matrices(MemoryStack stack, int count) {
      return stack.mallocFloat(count);
    }

    void throughAHelper() {
      try (MemoryStack stack = stackPush()) {
        matrices(stack, 16_000);
        matrices(stack, 400); // BUG: ScratchOverflow
      }
    }
  }

  static class OpenEnded {
    private boolean running;
    private boolean ready;
    private IntBuffer shared;
    private int frame;

    void resultKeptInAnOlderStruct(VkQueue queue, long semaphore) {
      try (MemoryStack stack = stackPush()) {
        VkSubmitInfo submit = VkSubmitInfo.calloc(stack);
        while (running) {
          submit.pWaitSemaphores(stack.longs(semaphore)); // BUG: ScratchOverflow
          vkQueueSubmit(queue, submit, 0);
        }
      }
    }

    void counterThatIsNotTested(long window) {
      try (MemoryStack stack = stackPush()) {
        for (int i = 0; !glfwWindowShouldClose(window); i++) {
          glUniform1iv(0, stack.ints(i)); // BUG: ScratchOverflow
        }
      }
    }

    void untilADeadline(long deadline) {
      try (MemoryStack stack = stackPush()) {
        while (System.nanoTime() < deadline) {
          stack.mallocInt(1); // BUG: ScratchOverflow
        }
      }
    }

    void everyLineOfAStream(BufferedReader in) throws IOException {
      try (MemoryStack stack = stackPush()) {
        for (String line = in.readLine(); line != null; line = in.readLine()) {
          glfwSetClipboardString(0, stack.UTF8(line)); // BUG: ScratchOverflow
        }
      }
    }

    void frameThatIsNeverPopped() {
      while (running) {
        stackPush().mallocInt(1); // BUG: ScratchOverflow
      }
    }

    void poll(long window) {
      glfwGetWindowSize(window, stackMallocInt(1), stackMallocInt(1));
    }

    void update(long window) {
      poll(window);
    }

    void twoCallsDown(long window) {
      while (running) {
        update(window); // BUG: ScratchOverflow
      }
    }

    void draw(MemoryStack stack, List<Mesh> meshes) {
      for (Mesh mesh : meshes) {
        glUniformMatrix4fv(0, false, mesh.transform.get(stack.mallocFloat(16)));
      }
    }

    void calleeThatLoops(List<Mesh> meshes) {
      try (MemoryStack stack = stackPush()) {
        while (running) {
          draw(stack, meshes); // BUG: ScratchOverflow
        }
      }
    }

    void drawEach(MemoryStack stack, List<Mesh> meshes) {
      meshes.forEach(mesh -> glUniformMatrix4fv(0, false, stack.mallocFloat(16)));
    }

    void calleeThatRepeatsALambda(MemoryStack stack, List<Mesh> meshes) {
      while (running) {
        drawEach(stack, meshes); // BUG: ScratchOverflow
      }
    }

    void eitherWay(MemoryStack stack) {
      if (glfwGetTime() > 1) {
        stack.mallocInt(1);
      } else {
        stack.mallocInt(2);
      }
    }

    void calleeThatTakesOnBothBranches(MemoryStack stack) {
      while (running) {
        eitherWay(stack); // BUG: ScratchOverflow
      }
    }

    void log(MemoryStack stack, boolean verbose) {
      if (verbose) {
        stack.malloc(256);
      }
    }

    void flagThatTakes(MemoryStack stack) {
      while (running) {
        log(stack, true); // BUG: ScratchOverflow
      }
    }

    void flagThatDoesNot(MemoryStack stack) {
      while (running) {
        log(stack, false);
      }
    }

    void show(MemoryStack stack, Face face) {
      if (face == Face.BACK) {
        stack.malloc(256);
      }
    }

    void otherConstant(MemoryStack stack) {
      while (running) {
        show(stack, Face.FRONT);
      }
    }

    void prepare(MemoryStack stack) {
      if (!ready) {
        stack.malloc(256);
        ready = true;
      }
    }

    IntBuffer shared(MemoryStack stack) {
      if (shared == null) {
        shared = stack.mallocInt(1);
      }
      return shared;
    }

    void calleesThatTakeOnce(MemoryStack stack) {
      while (running) {
        prepare(stack);
        shared(stack).put(0, 1);
      }
    }

    void firstTurnOnly(MemoryStack stack) {
      IntBuffer lazy = null;
      while (running) {
        if (lazy == null) {
          lazy = stack.mallocInt(1);
        }
        if (frame == 0) {
          stack.malloc(64);
        }
        frame++;
      }
    }

    void onceForEachMesh(MemoryStack stack, List<Mesh> meshes) {
      while (running) {
        for (Mesh mesh : meshes) {
          if (!mesh.uploaded) {
            stack.mallocInt(1);
            mesh.uploaded = true;
          }
        }
      }
    }

    void onTheWayOut(MemoryStack stack) {
      while (running) {
        if (glGetError() != 0) {
          glfwGetError(stack.mallocPointer(1));
          break;
        }
      }
    }

    void frameRenewedAtTheTop(MemoryStack stack) {
      stack.push();
      while (running) {
        stack.pop();
        stack.push();
        stack.mallocInt(1);
      }
      stack.pop();
    }

    void begin() {
      stackPush().mallocInt(1);
    }

    void frameOpenedByACallee() {
      while (running) {
        begin();
        stackPop();
      }
    }

    void queryAgain(MemoryStack stack, VkInstance instance, IntBuffer count) {
      int status;
      do {
        status = vkEnumeratePhysicalDevices(instance, count, stack.mallocPointer(count.get(0)));
      } while (status == VK_INCOMPLETE);
    }

    void threeAttempts(MemoryStack stack) {
      int attempts = 0;
      while (true) {
        stack.mallocInt(1);
        if (++attempts >= 3) {
          break;
        }
      }
    }

    void stackOfAnotherThread(java.util.concurrent.Executor executor) {
      while (running) {
        executor.execute(() -> stackMallocInt(1));
      }
    }
  }

  static class OverData {
    private List<Long> swapchainImages;

    void singleLoops(MemoryStack stack, List<Mesh> meshes, Deque<Mesh> queue, int count) {
      for (Mesh mesh : meshes) {
        stack.mallocFloat(16);
      }
      for (Iterator<Mesh> each = meshes.iterator(); each.hasNext(); each.next()) {
        stack.mallocFloat(16);
      }
      for (Mesh mesh = queue.peek(); mesh != null; mesh = mesh.next) {
        stack.mallocFloat(16);
      }
      while (!queue.isEmpty()) {
        queue.poll().transform.get(stack.mallocFloat(16));
      }
      int left = count;
      while (left-- > 0) {
        VkImageBlit.calloc(1, stack);
      }
      for (int width = count; width > 1; width /= 2) {
        VkImageBlit.calloc(1, stack);
      }
    }

    void nested(List<Model> models) {
      try (MemoryStack stack = stackPush()) {
        for (Model model : models) {
          for (Mesh mesh : model.meshes) {
            if (mesh.visible) {
              mesh.transform.get(stack.mallocFloat(16)); // BUG: ScratchOverflow
            }
          }
        }
      }
    }

    void grid(MemoryStack stack, int columns, int rows) {
      for (int x = 0; x < columns; x++) {
        for (int y = 0; y < rows; y++) {
          glUniform2fv(0, stack.floats(x, y)); // BUG: ScratchOverflow
        }
      }
    }

    void handlesOfEachModel(MemoryStack stack, List<Model> models, VkWriteDescriptorSet.Buffer all) {
      for (Model model : models) {
        for (long texture : model.textures) {
          all.get().pImageInfo(VkDescriptorImageInfo.calloc(1, stack)); // BUG: ScratchOverflow
        }
      }
    }

    void draw(MemoryStack stack, Model model) {
      for (Mesh mesh : model.meshes) {
        stack.mallocFloat(16);
      }
    }

    void nestedThroughACall(MemoryStack stack, List<Model> models) {
      for (Model model : models) {
        draw(stack, model); // BUG: ScratchOverflow
      }
    }

    void frameForEachOuterTurn(List<Model> models) {
      for (Model model : models) {
        try (MemoryStack stack = stackPush()) {
          draw(stack, model);
        }
      }
    }

    void allTheVertices(MemoryStack stack, List<Mesh> meshes) {
      for (Mesh mesh : meshes) {
        FloatBuffer copy = stack.mallocFloat(mesh.vertices.length); // BUG: ScratchOverflow
        glBufferData(GL_ARRAY_BUFFER, copy.put(mesh.vertices).flip(), GL_STATIC_DRAW);
      }
    }

    void largeRequests(MemoryStack stack, List<String> shaders) {
      for (String shader : shaders) {
        stack.malloc(8192); // BUG: ScratchOverflow
      }
    }

    void fewTimesData(MemoryStack stack, List<Mesh> meshes) {
      int images = swapchainImages.size();
      for (Mesh mesh : meshes) {
        for (int i = 0; i < images; i++) {
          stack.longs(i);
        }
        for (Face face : Face.values()) {
          stack.ints(face.ordinal());
        }
        for (int axis = 0; axis < 3; axis++) {
          stack.ints(axis);
        }
      }
    }

    void devicesAndTheirQueues(MemoryStack stack, VkInstance instance, PointerBuffer devices) {
      IntBuffer count = stack.mallocInt(1);
      vkEnumeratePhysicalDevices(instance, count, devices);
      int deviceCount = count.get(0);
      for (int i = 0; i < deviceCount; i++) {
        VkPhysicalDevice device = new VkPhysicalDevice(devices.get(i), instance);
        vkGetPhysicalDeviceQueueFamilyProperties(device, count, null);
        for (VkQueueFamilyProperties family : VkQueueFamilyProperties.malloc(count.get(0), stack)) {
          stack.ints(family.queueFlags());
        }
      }
    }

    void stackMadeForIt(List<Model> models) {
      try (MemoryStack stack = MemoryStack.create(1 << 24).push()) {
        for (Model model : models) {
          draw(stack, model);
        }
      }
    }
  }

  static class Products {
    void screenshot(long window) {
      try (MemoryStack stack = stackPush()) {
        IntBuffer width = stack.mallocInt(1);
        IntBuffer height = stack.mallocInt(1);
        glfwGetFramebufferSize(window, width, height);
        int bytes = width.get(0) * height.get(0) * 4;
        stack.malloc(bytes); // BUG: ScratchOverflow
      }
    }

    void corners(MemoryStack stack, int cells) {
      stack.mallocFloat((cells + 1) * (cells + 1) * 3); // BUG: ScratchOverflow
    }

    void countTimesSize(MemoryStack stack, int count, int size) {
      stack.ncalloc(4, count, size); // BUG: ScratchOverflow
    }

    static IntBuffer ints(MemoryStack stack, int count) {
      return stack.mallocInt(count);
    }

    void throughAHelper(MemoryStack stack, int columns, int rows) {
      ints(stack, columns * rows); // BUG: ScratchOverflow
    }

    void oneUnknown(MemoryStack stack, int count, Face face) {
      int floats = 16;
      stack.mallocFloat(count * floats);
      stack.malloc(count * VkExtent2D.SIZEOF);
      stack.malloc(count * Pointer.POINTER_SIZE);
      stack.malloc(count * face.ordinal());
    }

    void roundedUp(MemoryStack stack, int size, int alignment) {
      stack.malloc((size + alignment - 1) / alignment * alignment);
    }

    ByteBuffer testedFirst(MemoryStack stack, int width, int height) {
      int bytes = width * height * 4;
      return bytes <= 4096 ? stack.malloc(bytes) : MemoryUtil.memAlloc(bytes);
    }

    void factorsTested(MemoryStack stack, int width, int height) {
      if (width > 16 || height > 16) {
        throw new IllegalArgumentException();
      }
      stack.mallocFloat(width * height);
    }

    void clamped(MemoryStack stack, int width, int height) {
      stack.mallocFloat(Math.min(width * height, 256));
    }

    private void kernel(MemoryStack stack, int width, int height) {
      stack.mallocFloat(width * height);
    }

    void onlySmallKernels(MemoryStack stack) {
      kernel(stack, 3, 3);
      kernel(stack, 5, 5);
    }
  }
}
