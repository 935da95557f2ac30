package dev.tenure.vulkan;

import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;

import dev.tenure.rhi.RhiFence;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkFenceCreateInfo;

/**
 * A fence that is an empty submission, which the queue passes once all earlier ones are done.
 *
 * <p>A {@code VkFence} cannot be moved while it is in the queue. So a second {@link #insert} before
 * the GPU has passed the first takes another, and need not wait.
 */
final class VulkanFence implements RhiFence, Gpu.Resource {
  private static final long FOR_EVER = -1;

  private static final class Signal {
    final long handle;
    boolean submitted;

    Signal(long handle) {
      this.handle = handle;
    }
  }

  private final Gpu gpu;
  private final List<Signal> signals = new ArrayList<>();
  private @Nullable Signal latest;
  private boolean closed;

  /** Makes the first {@code VkFence} now, so that an ordinary frame need not create one. */
  VulkanFence(Gpu gpu) {
    this.gpu = gpu;
    signals.add(createSignal());
  }

  @Override
  public void insert() {
    requireUsable();
    Signal signal = unsubmittedSignal();
    gpu.check(VK10.nvkQueueSubmit(gpu.queue(), 0, 0, signal.handle), "vkQueueSubmit");
    signal.submitted = true;
    latest = signal;
  }

  @Override
  public void await() {
    requireUsable();
    if (latest == null || !latest.submitted) {
      return;
    }
    // By address, since LWJGL's method for one fence makes a buffer object.
    try (MemoryStack stack = MemoryStack.stackPush()) {
      long fence = pointerTo(stack, latest);
      int result;
      do {
        result = VK10.nvkWaitForFences(gpu.device(), 1, fence, VK10.VK_TRUE, FOR_EVER);
      } while (result == VK10.VK_TIMEOUT);
      gpu.check(result, "vkWaitForFences");
    }
  }

  @Override
  public void close() {
    if (closed) {
      return;
    }
    gpu.drain();
    closed = true;
    gpu.forget(this);
    for (Signal signal : signals) {
      VK10.vkDestroyFence(gpu.device(), signal.handle, null);
    }
  }

  private Signal unsubmittedSignal() {
    for (int i = 0; i < signals.size(); i++) {
      Signal signal = signals.get(i);
      if (signal.submitted && hasPassed(signal)) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
          gpu.check(
              VK10.nvkResetFences(gpu.device(), 1, pointerTo(stack, signal)), "vkResetFences");
        }
        signal.submitted = false;
      }
      if (!signal.submitted) {
        return signal;
      }
    }
    signals.add(createSignal());
    return signals.getLast();
  }

  private boolean hasPassed(Signal signal) {
    int status = VK10.vkGetFenceStatus(gpu.device(), signal.handle);
    gpu.check(status, "vkGetFenceStatus");
    return status == VK10.VK_SUCCESS;
  }

  private Signal createSignal() {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      LongBuffer handle = stack.longs(VK_NULL_HANDLE);
      var request = VkFenceCreateInfo.calloc(stack).sType$Default();
      gpu.check(VK10.vkCreateFence(gpu.device(), request, null, handle), "vkCreateFence");
      return new Signal(handle.get(0));
    }
  }

  private static long pointerTo(MemoryStack stack, Signal signal) {
    long address = stack.nmalloc(Long.BYTES, Long.BYTES);
    MemoryUtil.memPutLong(address, signal.handle);
    return address;
  }

  private void requireUsable() {
    gpu.requireUsable();
    if (closed) {
      throw new IllegalStateException("This fence of VulkanDevice is closed");
    }
  }
}
