package dev.tenure.conformance;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.function.IntSupplier;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkMappedMemoryRange;
import org.lwjgl.vulkan.VkMemoryType;
import org.lwjgl.vulkan.VkPhysicalDeviceMemoryProperties;

/**
 * Makes one test's device do what Mesa's never does. It replaces entries of that device's function
 * table in LWJGL, above the validation layer, so the backend runs unchanged and is still validated.
 */
@SuppressWarnings({"restricted", "MustBeClosedChecker"})
public final class Faults implements AutoCloseable {
  /** Stands in for a Vulkan function. It must not throw, since native code calls it. */
  public interface Hook {
    int call(long[] arguments, IntSupplier real);
  }

  private static final int ARGUMENTS = 6;

  /** On a 64-bit system each such argument is a register, and a function ignores the spare ones. */
  private static final FunctionDescriptor ANY =
      FunctionDescriptor.of(
          JAVA_INT, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG);

  private record Mapping(long driver, long cache) {}

  private final Engine engine;
  private final Arena arena = Arena.ofConfined();
  private final Map<Long, Mapping> mappings = new HashMap<>();

  public Faults(Engine engine) {
    this.engine = engine;
  }

  /** Makes some calls of a function, counted from 0, fail without reaching the driver. */
  public void fail(String function, IntPredicate which, int result) {
    int[] calls = {0};
    replace(function, (_, real) -> which.test(calls[0]++) ? result : real.getAsInt());
  }

  /**
   * From now on no memory is coherent. A mapping is a cache, and only what is flushed reaches the
   * driver's memory.
   */
  public void makeMemoryIncoherent() {
    editMemoryTypes(
        memory -> {
          for (VkMemoryType type : memory.memoryTypes()) {
            setFlags(type, type.propertyFlags() & ~VK10.VK_MEMORY_PROPERTY_HOST_COHERENT_BIT);
          }
        });
    replace(
        "vkMapMemory",
        (arguments, real) -> {
          int result = real.getAsInt();
          long cache = arena.allocate(arguments[3], 64).address();
          mappings.put(arguments[1], new Mapping(MemoryUtil.memGetAddress(arguments[5]), cache));
          MemoryUtil.memPutAddress(arguments[5], cache);
          return result;
        });
    replace(
        "vkFlushMappedMemoryRanges",
        (arguments, real) -> {
          for (var range : VkMappedMemoryRange.create(arguments[2], (int) arguments[1])) {
            Mapping mapping = mappings.get(range.memory());
            MemoryUtil.memCopy(
                mapping.cache() + range.offset(), mapping.driver() + range.offset(), range.size());
          }
          return real.getAsInt();
        });
  }

  /** The memory that the GPU sees behind a mapping that is not coherent. */
  public MemorySegment inDriver(MemorySegment mapped) {
    Mapping mapping =
        mappings.values().stream()
            .filter(each -> each.cache() == mapped.address())
            .findFirst()
            .orElseThrow();
    return MemorySegment.ofAddress(mapping.driver()).reinterpret(mapped.byteSize());
  }

  /** Replaces a function of the device. */
  public void replace(String function, Hook hook) {
    replace(engine.device.getCapabilities(), function, hook);
  }

  /** Changes what the device says of its kinds of memory. */
  public void editMemoryTypes(Consumer<VkPhysicalDeviceMemoryProperties> edit) {
    replace(
        engine.device.getCapabilitiesInstance(),
        "vkGetPhysicalDeviceMemoryProperties",
        (arguments, real) -> {
          int nothing = real.getAsInt();
          edit.accept(VkPhysicalDeviceMemoryProperties.create(arguments[1]));
          return nothing;
        });
  }

  public static void setFlags(VkMemoryType type, int flags) {
    MemoryUtil.memPutInt(type.address() + VkMemoryType.PROPERTYFLAGS, flags);
  }

  @Override
  public void close() {
    arena.close();
  }

  private void replace(Object table, String function, Hook hook) {
    try {
      Field entry = table.getClass().getField(function);
      entry.setAccessible(true);
      MethodHandle real =
          Linker.nativeLinker()
              .downcallHandle(MemorySegment.ofAddress(entry.getLong(table)), ANY)
              .asSpreader(long[].class, ARGUMENTS);
      MethodType type =
          MethodType.methodType(int.class, Hook.class, MethodHandle.class, long[].class);
      MethodHandle run = MethodHandles.lookup().findStatic(Faults.class, "run", type);
      MethodHandle standIn =
          MethodHandles.insertArguments(run, 0, hook, real).asCollector(long[].class, ARGUMENTS);
      entry.setLong(table, Linker.nativeLinker().upcallStub(standIn, ANY, arena).address());
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(function, e);
    }
  }

  @SuppressWarnings("UnusedMethod") // Found by name.
  private static int run(Hook hook, MethodHandle real, long[] arguments) {
    return hook.call(
        arguments,
        () -> {
          try {
            return (int) real.invokeExact(arguments);
          } catch (Throwable e) {
            throw new AssertionError(e);
          }
        });
  }
}
