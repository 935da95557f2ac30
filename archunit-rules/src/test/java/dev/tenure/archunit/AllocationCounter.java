package dev.tenure.archunit;

import com.sun.management.ThreadMXBean;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;

/** Prints, for each public method of a class, its name and the bytes that one call allocates. */
final class AllocationCounter {
  private static final int CALLS = 400;
  private static final int ROUNDS = 3;

  private AllocationCounter() {}

  public static void main(String[] args) throws Throwable {
    ThreadMXBean thread = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    Class<?> type = Class.forName(args[0]);
    for (Method method : type.getDeclaredMethods()) {
      if (!Modifier.isPublic(method.getModifiers())) {
        continue;
      }
      MethodHandle call =
          MethodHandles.publicLookup()
              .unreflect(method)
              .bindTo(type.getConstructor().newInstance())
              .asType(MethodType.methodType(void.class));
      // The first rounds also load classes and set things up.
      long least = Long.MAX_VALUE;
      for (int round = 0; round < ROUNDS; round++) {
        long before = thread.getCurrentThreadAllocatedBytes();
        for (int i = 0; i < CALLS; i++) {
          call.invokeExact();
        }
        least = Math.min(least, thread.getCurrentThreadAllocatedBytes() - before);
      }
      System.out.println(method.getName() + " " + least / CALLS);
    }
  }
}
