package dev.tenure.vulkan;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkQueue;

/** One RHI device's use of a Vulkan device and queue, and the objects that it has made there. */
final class Gpu {
  /** Something that is closed with its device at the latest. */
  interface Resource {
    void close();
  }

  private final VkDevice device;
  private final VkQueue queue;
  private final Set<Resource> resources = new HashSet<>();
  private boolean lost;
  private boolean closed;

  Gpu(VkDevice device, VkQueue queue) {
    this.device = device;
    this.queue = queue;
  }

  VkDevice device() {
    return device;
  }

  VkQueue queue() {
    return queue;
  }

  boolean isLost() {
    return lost;
  }

  /** Throws for an error. A loss is remembered, since a driver need not report it twice. */
  void check(int result, String call) {
    lost |= result == VK10.VK_ERROR_DEVICE_LOST;
    Results.check(result, call);
  }

  void requireOpen() {
    if (closed) {
      throw new IllegalStateException("VulkanDevice is closed");
    }
  }

  void requireUsable() {
    requireOpen();
    if (lost) {
      Results.check(VK10.VK_ERROR_DEVICE_LOST, "earlier call");
    }
  }

  /**
   * Waits until the queue uses nothing, because Vulkan, unlike OpenGL, destroys an object at once.
   * A lost device uses nothing.
   */
  void drain() {
    int result = VK10.vkQueueWaitIdle(queue);
    if (result == VK10.VK_ERROR_DEVICE_LOST) {
      lost = true;
    } else {
      check(result, "vkQueueWaitIdle");
    }
  }

  <T extends Resource> T own(T resource) {
    resources.add(resource);
    return resource;
  }

  void forget(Resource resource) {
    resources.remove(resource);
  }

  /** Closes every resource, and says whether this was open. */
  boolean close() {
    if (closed) {
      return false;
    }
    List.copyOf(resources).forEach(Resource::close);
    closed = true;
    return true;
  }
}
