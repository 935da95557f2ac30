package dev.tenure.vulkan;

import dev.tenure.rhi.DeviceLostException;
import org.lwjgl.vulkan.VK10;

/** Turns a {@code VkResult} into the exception that the RHI promises. */
final class Results {
  private Results() {}

  static boolean isOutOfMemory(int result) {
    return switch (result) {
      case VK10.VK_ERROR_OUT_OF_HOST_MEMORY,
          VK10.VK_ERROR_OUT_OF_DEVICE_MEMORY,
          VK10.VK_ERROR_TOO_MANY_OBJECTS,
          VK10.VK_ERROR_MEMORY_MAP_FAILED ->
          true;
      default -> false;
    };
  }

  /** Throws for an error. Results of 0 and above are kinds of success. */
  static void check(int result, String call) {
    if (result >= VK10.VK_SUCCESS) {
      return;
    }
    String message = "Vulkan's " + call + " failed with " + nameOf(result);
    if (isOutOfMemory(result)) {
      throw new OutOfMemoryError(message);
    }
    if (result == VK10.VK_ERROR_DEVICE_LOST) {
      throw new DeviceLostException(message + ". Close the device and open another.");
    }
    throw new IllegalStateException(message);
  }

  private static String nameOf(int result) {
    return switch (result) {
      case VK10.VK_ERROR_OUT_OF_HOST_MEMORY -> "VK_ERROR_OUT_OF_HOST_MEMORY";
      case VK10.VK_ERROR_OUT_OF_DEVICE_MEMORY -> "VK_ERROR_OUT_OF_DEVICE_MEMORY";
      case VK10.VK_ERROR_TOO_MANY_OBJECTS -> "VK_ERROR_TOO_MANY_OBJECTS";
      case VK10.VK_ERROR_MEMORY_MAP_FAILED -> "VK_ERROR_MEMORY_MAP_FAILED";
      case VK10.VK_ERROR_DEVICE_LOST -> "VK_ERROR_DEVICE_LOST";
      case VK10.VK_ERROR_INITIALIZATION_FAILED -> "VK_ERROR_INITIALIZATION_FAILED";
      case VK10.VK_ERROR_INCOMPATIBLE_DRIVER -> "VK_ERROR_INCOMPATIBLE_DRIVER: no driver was found";
      default -> "VkResult " + result;
    };
  }
}
