package dev.tenure.vulkan;

import java.nio.IntBuffer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VK;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VK13;
import org.lwjgl.vulkan.VkApplicationInfo;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkDeviceCreateInfo;
import org.lwjgl.vulkan.VkDeviceQueueCreateInfo;
import org.lwjgl.vulkan.VkInstance;
import org.lwjgl.vulkan.VkInstanceCreateInfo;
import org.lwjgl.vulkan.VkPhysicalDevice;
import org.lwjgl.vulkan.VkPhysicalDeviceProperties;
import org.lwjgl.vulkan.VkQueue;
import org.lwjgl.vulkan.VkQueueFamilyProperties;

/** An instance, a device and a queue with no window, extension or optional feature. */
record Headless(VkInstance instance, VkDevice device, VkQueue queue, int queueFamily) {
  private static final int GRAPHICS_AND_COMPUTE =
      VK10.VK_QUEUE_GRAPHICS_BIT | VK10.VK_QUEUE_COMPUTE_BIT;

  private record Candidate(VkPhysicalDevice gpu, int queueFamily, int rank) {}

  /** Opens the best GPU that can draw, or throws and leaves nothing behind. */
  static Headless create() {
    VkInstance instance = createInstance();
    try (MemoryStack stack = MemoryStack.stackPush()) {
      Candidate best = bestOf(instance);
      var queues =
          VkDeviceQueueCreateInfo.calloc(1, stack)
              .sType$Default()
              .queueFamilyIndex(best.queueFamily())
              .pQueuePriorities(stack.floats(1));
      var request = VkDeviceCreateInfo.calloc(stack).sType$Default().pQueueCreateInfos(queues);
      PointerBuffer handle = stack.mallocPointer(1);
      Results.check(VK10.vkCreateDevice(best.gpu(), request, null, handle), "vkCreateDevice");
      VkDevice device = new VkDevice(handle.get(0), best.gpu(), request);
      VK10.vkGetDeviceQueue(device, best.queueFamily(), 0, handle);
      return new Headless(instance, device, new VkQueue(handle.get(0), device), best.queueFamily());
    } catch (RuntimeException | Error e) {
      VK10.vkDestroyInstance(instance, null);
      throw e;
    }
  }

  void destroy() {
    VK10.vkDestroyDevice(device, null);
    VK10.vkDestroyInstance(instance, null);
  }

  private static VkInstance createInstance() {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      var application =
          VkApplicationInfo.calloc(stack)
              .sType$Default()
              .pEngineName(stack.UTF8("Tenure"))
              .apiVersion(Math.min(VK.getInstanceVersionSupported(), VK13.VK_API_VERSION_1_3));
      var request =
          VkInstanceCreateInfo.calloc(stack).sType$Default().pApplicationInfo(application);
      PointerBuffer handle = stack.mallocPointer(1);
      Results.check(VK10.vkCreateInstance(request, null, handle), "vkCreateInstance");
      return new VkInstance(handle.get(0), request);
    }
  }

  private static Candidate bestOf(VkInstance instance) {
    Candidate best = null;
    try (MemoryStack stack = MemoryStack.stackPush()) {
      IntBuffer count = stack.mallocInt(1);
      String call = "vkEnumeratePhysicalDevices";
      Results.check(VK10.vkEnumeratePhysicalDevices(instance, count, null), call);
      PointerBuffer handles = stack.mallocPointer(count.get(0));
      Results.check(VK10.vkEnumeratePhysicalDevices(instance, count, handles), call);
      for (int i = 0; i < count.get(0); i++) {
        Candidate candidate = candidate(new VkPhysicalDevice(handles.get(i), instance));
        if (candidate != null && (best == null || candidate.rank() > best.rank())) {
          best = candidate;
        }
      }
    }
    if (best == null) {
      throw new IllegalStateException("Vulkan has no device that can draw");
    }
    return best;
  }

  private static @Nullable Candidate candidate(VkPhysicalDevice gpu) {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      var properties = VkPhysicalDeviceProperties.malloc(stack);
      VK10.vkGetPhysicalDeviceProperties(gpu, properties);
      IntBuffer count = stack.mallocInt(1);
      VK10.vkGetPhysicalDeviceQueueFamilyProperties(gpu, count, null);
      var families = VkQueueFamilyProperties.malloc(count.get(0), stack);
      VK10.vkGetPhysicalDeviceQueueFamilyProperties(gpu, count, families);
      for (int i = 0; i < count.get(0); i++) {
        if ((families.get(i).queueFlags() & GRAPHICS_AND_COMPUTE) == GRAPHICS_AND_COMPUTE) {
          return new Candidate(gpu, i, rankOf(properties.deviceType()));
        }
      }
      return null;
    }
  }

  private static int rankOf(int deviceType) {
    return switch (deviceType) {
      case VK10.VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU -> 3;
      case VK10.VK_PHYSICAL_DEVICE_TYPE_INTEGRATED_GPU -> 2;
      case VK10.VK_PHYSICAL_DEVICE_TYPE_VIRTUAL_GPU -> 1;
      default -> 0;
    };
  }
}
