package dev.tenure.vulkan;

import dev.tenure.rhi.BufferUsage;
import dev.tenure.rhi.DeviceLostException;
import dev.tenure.rhi.RhiBuffer;
import dev.tenure.rhi.RhiDevice;
import dev.tenure.rhi.RhiFence;
import dev.tenure.rhi.TransientBufferAllocator;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkPhysicalDeviceProperties;
import org.lwjgl.vulkan.VkQueue;

/**
 * A device on an engine's own Vulkan device and queue, or on a headless pair that it opens.
 *
 * {@snippet :
 * try (VulkanDevice device = VulkanDevice.adopt(vkDevice, queue, queueFamily)) {
 *   device.beginFrame();
 *   TransientAllocation vertices = device.transientBuffers().allocateVerticesOrThrow(3, 12);
 *   // Fill them, and record commands that bind vertices.buffer().nativeHandle().
 *   device.transientBuffers().flush();
 *   vkQueueSubmit(queue, submission, VK_NULL_HANDLE);
 *   device.endFrame();
 * }
 * }
 *
 * <p>A fence covers what was submitted to this one queue before it. {@link #endFrame}, a fence's
 * {@code insert} and every {@code close} use the queue, so no other thread may use it during them.
 * Needs {@code --enable-native-access}.
 */
public final class VulkanDevice implements RhiDevice {
  private final Gpu gpu;
  private final int queueFamily;
  private final @Nullable Headless headless;
  private final HostMemory memory;
  private final int uniformAlignment;
  private final int storageAlignment;
  private final long atomBytes;
  private final TransientBufferAllocator transientBuffers;

  private VulkanDevice(Gpu gpu, int queueFamily, @Nullable Headless headless) {
    this.gpu = gpu;
    this.queueFamily = queueFamily;
    this.headless = headless;
    memory = new HostMemory(gpu);
    try (MemoryStack stack = MemoryStack.stackPush()) {
      var properties = VkPhysicalDeviceProperties.malloc(stack);
      VK10.vkGetPhysicalDeviceProperties(gpu.device().getPhysicalDevice(), properties);
      uniformAlignment = (int) properties.limits().minUniformBufferOffsetAlignment();
      storageAlignment = (int) properties.limits().minStorageBufferOffsetAlignment();
      atomBytes = properties.limits().nonCoherentAtomSize();
    }
    transientBuffers = new TransientBufferAllocator(this);
  }

  /**
   * Opens the best GPU with no window, and with one queue for graphics and compute.
   *
   * @throws IllegalStateException if there is no driver, or no GPU that can draw
   * @throws LinkageError if a native library is missing
   * @throws OutOfMemoryError if the GPU has no room for the transient buffers
   */
  public static VulkanDevice open() {
    Headless headless = Headless.create();
    try {
      Gpu gpu = new Gpu(headless.device(), headless.queue());
      return new VulkanDevice(gpu, headless.queueFamily(), headless);
    } catch (RuntimeException | Error e) {
      headless.destroy();
      throw e;
    }
  }

  /**
   * Uses an engine's device, and the queue that it submits its draws to. They stay the engine's: it
   * destroys them after it has closed the result.
   *
   * @throws IllegalArgumentException if the queue belongs to another device
   * @throws OutOfMemoryError if the GPU has no room for the transient buffers
   */
  public static VulkanDevice adopt(VkDevice device, VkQueue queue, int queueFamily) {
    if (queue.getDevice().address() != device.address()) {
      throw new IllegalArgumentException(queue + " is not a queue of " + device);
    }
    return new VulkanDevice(new Gpu(device, queue), queueFamily, null);
  }

  /**
   * The device that the buffers belong to. Destroy what you made on it before {@link #close}.
   *
   * @throws IllegalStateException if this is closed
   */
  public VkDevice vkDevice() {
    gpu.requireOpen();
    return gpu.device();
  }

  /**
   * The queue to submit to.
   *
   * @throws IllegalStateException if this is closed
   */
  public VkQueue vkQueue() {
    gpu.requireOpen();
    return gpu.queue();
  }

  /** The index of the queue's family, for a command pool. */
  public int queueFamily() {
    return queueFamily;
  }

  @Override
  public void beginFrame() {
    transientBuffers.beginFrame();
  }

  @Override
  public void endFrame() {
    transientBuffers.endFrame();
  }

  @Override
  public TransientBufferAllocator transientBuffers() {
    return transientBuffers;
  }

  /** Returns {@code vulkan}. */
  @Override
  public String backendName() {
    return "vulkan";
  }

  /** True until a call has thrown {@link DeviceLostException}. */
  @Override
  public boolean canDraw() {
    return !gpu.isLost();
  }

  @Override
  public RhiBuffer createBuffer(BufferUsage usage, long sizeBytes) {
    return switch (Objects.requireNonNull(usage, "usage")) {
      case VERTEX -> create(VK10.VK_BUFFER_USAGE_VERTEX_BUFFER_BIT, sizeBytes);
      case INDEX -> create(VK10.VK_BUFFER_USAGE_INDEX_BUFFER_BIT, sizeBytes);
    };
  }

  @Override
  public int uniformAlignment() {
    return uniformAlignment;
  }

  @Override
  public int storageAlignment() {
    return storageAlignment;
  }

  @Override
  public RhiBuffer createShaderBuffer(long sizeBytes) {
    return create(
        VK10.VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT | VK10.VK_BUFFER_USAGE_STORAGE_BUFFER_BIT,
        sizeBytes);
  }

  @Override
  public RhiFence createFence() {
    gpu.requireUsable();
    return gpu.own(new VulkanFence(gpu));
  }

  /** Waits for the queue, then destroys all that this made. It works on a lost device too. */
  @Override
  public void close() {
    try {
      transientBuffers.close();
    } finally {
      if (gpu.close() && headless != null) {
        headless.destroy();
      }
    }
  }

  private RhiBuffer create(int usage, long sizeBytes) {
    if (sizeBytes < 0) {
      throw new IllegalArgumentException("sizeBytes must not be negative, but is " + sizeBytes);
    }
    gpu.requireUsable();
    // A transfer source, so that the engine can also copy from it.
    return VulkanBuffer.create(
        gpu, memory, usage | VK10.VK_BUFFER_USAGE_TRANSFER_SRC_BIT, sizeBytes, atomBytes);
  }
}
