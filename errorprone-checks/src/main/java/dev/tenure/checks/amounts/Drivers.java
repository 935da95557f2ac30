package dev.tenure.checks.amounts;

import dev.tenure.checks.javac.Symbols;
import dev.tenure.checks.javac.TypeInfo;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/**
 * What is assumed of LWJGL's drivers: that the things which they count, such as devices, queues and
 * swapchain images, are few. A program keeps those as raw handles or as the driver's own types.
 */
final class Drivers {
  private static final List<String> PACKAGES =
      List.of("org.lwjgl.vulkan.", "org.lwjgl.openxr.", "org.lwjgl.opencl.", "org.lwjgl.egl.");

  private static final List<String> HANDLES =
      List.of("long", "java.lang.Long", "java.nio.LongBuffer", "org.lwjgl.PointerBuffer");

  private Drivers() {}

  /** Whether a method is a driver's function or reads one of its structs. */
  static boolean declare(Element method) {
    TypeElement owner = Symbols.classAround(method);
    return owner != null && isTheirs(owner.getQualifiedName().toString());
  }

  /** Whether what a method gives is a count or a limit, unlike the size of an image. */
  static boolean count(Element method) {
    String name = method.getSimpleName().toString();
    return declare(method) && !name.equals("width") && !name.equals("height");
  }

  /** Whether a type stands for a driver's objects, or for a buffer of them. */
  static boolean isHandle(TypeInfo type) {
    return HANDLES.contains(type.name()) || isTheirs(type.name());
  }

  /** Whether a constant is the status on which a query is made again, with a larger buffer. */
  static boolean asksForRetry(@Nullable Element status) {
    return status != null
        && declare(status)
        && status.getSimpleName().toString().endsWith("_INCOMPLETE");
  }

  /** Whether a field is the setting for the size of each thread's stack. */
  static boolean isStackSize(@Nullable Element field) {
    return field != null
        && field.getSimpleName().contentEquals("STACK_SIZE")
        && field.getEnclosingElement() instanceof TypeElement owner
        && owner.getQualifiedName().contentEquals("org.lwjgl.system.Configuration");
  }

  private static boolean isTheirs(String className) {
    for (String prefix : PACKAGES) {
      if (className.startsWith(prefix)) {
        return true;
      }
    }
    return false;
  }
}
