package dev.tenure.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;
import static org.lwjgl.vulkan.EXTDebugUtils.VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT;
import static org.lwjgl.vulkan.EXTDebugUtils.VK_DEBUG_UTILS_MESSAGE_SEVERITY_WARNING_BIT_EXT;
import static org.lwjgl.vulkan.EXTDebugUtils.VK_DEBUG_UTILS_MESSAGE_TYPE_PERFORMANCE_BIT_EXT;
import static org.lwjgl.vulkan.EXTDebugUtils.VK_DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT;

import dev.tenure.vulkan.VulkanDevice;
import java.nio.LongBuffer;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.ToIntFunction;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.EXTDebugUtils;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkDebugUtilsMessengerCallbackDataEXT;
import org.lwjgl.vulkan.VkDebugUtilsMessengerCallbackEXT;
import org.lwjgl.vulkan.VkDebugUtilsMessengerCreateInfoEXT;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkDeviceCreateInfo;
import org.lwjgl.vulkan.VkDeviceQueueCreateInfo;
import org.lwjgl.vulkan.VkInstance;
import org.lwjgl.vulkan.VkInstanceCreateInfo;
import org.lwjgl.vulkan.VkPhysicalDevice;
import org.lwjgl.vulkan.VkPhysicalDeviceFeatures;
import org.lwjgl.vulkan.VkQueue;

/**
 * An engine's own Vulkan 1.0 device, under the validation layer. Closing it fails the test if the
 * layer said anything, which includes any object that was left behind.
 */
public final class Engine implements AutoCloseable {
  public final VkDevice device;
  public final VkQueue queue;

  private final List<String> messages = new CopyOnWriteArrayList<>();
  private final VkInstance instance = createInstance();
  private final VkDebugUtilsMessengerCallbackEXT listener =
      VkDebugUtilsMessengerCallbackEXT.create(
          (_, _, data, _) -> {
            messages.add(VkDebugUtilsMessengerCallbackDataEXT.npMessageString(data));
            return VK10.VK_FALSE;
          });
  private final long messenger;

  /** Opens the first GPU, or skips the test if there is no driver or no validation layer. */
  public Engine() {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      var wanted =
          VkDebugUtilsMessengerCreateInfoEXT.calloc(stack)
              .sType$Default()
              .messageSeverity(
                  VK_DEBUG_UTILS_MESSAGE_SEVERITY_WARNING_BIT_EXT
                      | VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT)
              .messageType(
                  VK_DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT
                      | VK_DEBUG_UTILS_MESSAGE_TYPE_PERFORMANCE_BIT_EXT)
              .pfnUserCallback(listener);
      messenger =
          create(out -> EXTDebugUtils.vkCreateDebugUtilsMessengerEXT(instance, wanted, null, out));

      PointerBuffer handle = stack.callocPointer(1);
      VK10.vkEnumeratePhysicalDevices(instance, stack.ints(1), handle);
      if (handle.get(0) == 0) {
        abort("Vulkan has no device here");
      }
      var gpu = new VkPhysicalDevice(handle.get(0), instance);
      var request =
          VkDeviceCreateInfo.calloc(stack)
              .sType$Default()
              .pEnabledFeatures(
                  VkPhysicalDeviceFeatures.calloc(stack).vertexPipelineStoresAndAtomics(true))
              .pQueueCreateInfos(
                  VkDeviceQueueCreateInfo.calloc(1, stack)
                      .sType$Default()
                      .pQueuePriorities(stack.floats(1)));
      assertThat(VK10.vkCreateDevice(gpu, request, null, handle)).isZero();
      device = new VkDevice(handle.get(0), gpu, request);
      VK10.vkGetDeviceQueue(device, 0, 0, handle);
      queue = new VkQueue(handle.get(0), device);
    }
  }

  public VulkanDevice adopt() {
    return VulkanDevice.adopt(device, queue, 0);
  }

  /** Runs a {@code vkCreate} call, and gives the handle. */
  public static long create(ToIntFunction<LongBuffer> call) {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      LongBuffer handle = stack.mallocLong(1);
      assertThat(call.applyAsInt(handle)).as("VkResult").isZero();
      return handle.get(0);
    }
  }

  @Override
  public void close() {
    VK10.vkDestroyDevice(device, null);
    EXTDebugUtils.vkDestroyDebugUtilsMessengerEXT(instance, messenger, null);
    VK10.vkDestroyInstance(instance, null);
    listener.free();
    assertThat(messages).as("messages of the validation layer").isEmpty();
  }

  private static VkInstance createInstance() {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      var request =
          VkInstanceCreateInfo.calloc(stack)
              .sType$Default()
              .ppEnabledLayerNames(stack.pointers(stack.UTF8("VK_LAYER_KHRONOS_validation")))
              .ppEnabledExtensionNames(stack.pointers(stack.UTF8("VK_EXT_debug_utils")));
      PointerBuffer handle = stack.mallocPointer(1);
      int result = VK10.vkCreateInstance(request, null, handle);
      return result == VK10.VK_SUCCESS
          ? new VkInstance(handle.get(0), request)
          : abort("No Vulkan driver with the validation layer here: VkResult " + result);
    } catch (LinkageError e) {
      return abort("No Vulkan here: " + e);
    }
  }
}
