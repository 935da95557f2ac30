package dev.tenure.vulkan;

import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;

import dev.tenure.rhi.RhiBuffer;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.LongBuffer;
import java.util.Objects;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkBufferCreateInfo;
import org.lwjgl.vulkan.VkMappedMemoryRange;
import org.lwjgl.vulkan.VkMemoryRequirements;

/** A buffer with a block of memory to itself, which stays mapped. */
final class VulkanBuffer implements RhiBuffer, Gpu.Resource {
  private final Gpu gpu;
  private final long handle;
  private final HostMemory.Block block;
  private final long atomBytes;
  private final Arena arena;
  private final MemorySegment mapped;

  @SuppressWarnings({"restricted", "MustBeClosedChecker"}) // close() closes the arena.
  private VulkanBuffer(Gpu gpu, long handle, long bytes, HostMemory.Block block, long atomBytes) {
    this.gpu = gpu;
    this.handle = handle;
    this.block = block;
    this.atomBytes = atomBytes;
    long address = bindAndMap();
    arena = Arena.ofShared();
    mapped = MemorySegment.ofAddress(address).reinterpret(bytes, arena, null);
  }

  /** Creates a buffer, or throws and leaves nothing behind. */
  static VulkanBuffer create(Gpu gpu, HostMemory memory, int usage, long bytes, long atomBytes) {
    memory.requirePossible(bytes);
    long handle = VK_NULL_HANDLE;
    long memoryHandle = VK_NULL_HANDLE;
    try (MemoryStack stack = MemoryStack.stackPush()) {
      LongBuffer created = stack.mallocLong(1);
      // Vulkan has no empty buffer.
      var request =
          VkBufferCreateInfo.calloc(stack).sType$Default().size(Math.max(bytes, 1)).usage(usage);
      gpu.check(VK10.vkCreateBuffer(gpu.device(), request, null, created), "vkCreateBuffer");
      handle = created.get(0);
      var needs = VkMemoryRequirements.malloc(stack);
      VK10.vkGetBufferMemoryRequirements(gpu.device(), handle, needs);
      HostMemory.Block block = memory.allocate(needs);
      memoryHandle = block.handle();
      return gpu.own(new VulkanBuffer(gpu, handle, bytes, block, atomBytes));
    } catch (RuntimeException | Error e) {
      VK10.vkDestroyBuffer(gpu.device(), handle, null);
      VK10.vkFreeMemory(gpu.device(), memoryHandle, null);
      throw e;
    }
  }

  @Override
  public long nativeHandle() {
    requireOpen();
    return handle;
  }

  @Override
  public long sizeBytes() {
    return mapped.byteSize();
  }

  @Override
  public MemorySegment mapped() {
    return mapped;
  }

  @Override
  public void flush(long offsetBytes, long sizeBytes) {
    requireOpen();
    Objects.checkFromIndexSize(offsetBytes, sizeBytes, sizeBytes());
    if (block.coherent() || sizeBytes == 0) {
      return;
    }
    // A range must be whole atoms, or reach the end of the block.
    long start = offsetBytes / atomBytes * atomBytes;
    long end = Math.ceilDiv(offsetBytes + sizeBytes, atomBytes) * atomBytes;
    // By address, since a struct object would be garbage in every frame.
    try (MemoryStack stack = MemoryStack.stackPush()) {
      long range = stack.ncalloc(VkMappedMemoryRange.ALIGNOF, 1, VkMappedMemoryRange.SIZEOF);
      MemoryUtil.memPutInt(range, VK10.VK_STRUCTURE_TYPE_MAPPED_MEMORY_RANGE);
      VkMappedMemoryRange.nmemory(range, block.handle());
      VkMappedMemoryRange.noffset(range, start);
      VkMappedMemoryRange.nsize(range, Math.min(end, block.bytes()) - start);
      gpu.check(
          VK10.nvkFlushMappedMemoryRanges(gpu.device(), 1, range), "vkFlushMappedMemoryRanges");
    }
  }

  @Override
  public void close() {
    if (arena.scope().isAlive()) {
      gpu.drain();
      // The segments die first, since freeing the memory unmaps it.
      arena.close();
      gpu.forget(this);
      VK10.vkDestroyBuffer(gpu.device(), handle, null);
      VK10.vkFreeMemory(gpu.device(), block.handle(), null);
    }
  }

  private long bindAndMap() {
    gpu.check(
        VK10.vkBindBufferMemory(gpu.device(), handle, block.handle(), 0), "vkBindBufferMemory");
    try (MemoryStack stack = MemoryStack.stackPush()) {
      PointerBuffer address = stack.mallocPointer(1);
      gpu.check(
          VK10.vkMapMemory(gpu.device(), block.handle(), 0, block.bytes(), 0, address),
          "vkMapMemory");
      return address.get(0);
    }
  }

  private void requireOpen() {
    if (!arena.scope().isAlive()) {
      throw new IllegalStateException("This buffer of VulkanDevice is closed");
    }
  }
}
