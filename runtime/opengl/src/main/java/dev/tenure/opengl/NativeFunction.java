package dev.tenure.opengl;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;

/**
 * A function of the driver that is called in every frame. On Java 25, LWJGL 3.4 makes a segment for
 * each call, which is garbage until the JIT has compiled the caller. This makes it once.
 *
 * <p>Each method is one C signature, with a {@code long} for a pointer.
 */
final class NativeFunction {
  private static final MethodHandle GET = link(FunctionDescriptor.of(JAVA_LONG));
  private static final MethodHandle CREATE =
      link(FunctionDescriptor.of(JAVA_LONG, JAVA_INT, JAVA_INT));
  private static final MethodHandle TEST = link(FunctionDescriptor.of(JAVA_BYTE, JAVA_LONG));
  private static final MethodHandle AWAIT =
      link(FunctionDescriptor.of(JAVA_INT, JAVA_LONG, JAVA_INT, JAVA_LONG));
  private static final MethodHandle DELETE = link(FunctionDescriptor.ofVoid(JAVA_LONG));

  private final MemorySegment address;

  NativeFunction(long address) {
    this.address = MemorySegment.ofAddress(address);
  }

  long get() {
    try {
      return (long) GET.invokeExact(address);
    } catch (Throwable e) {
      throw failed(e);
    }
  }

  long create(int kind, int flags) {
    try {
      return (long) CREATE.invokeExact(address, kind, flags);
    } catch (Throwable e) {
      throw failed(e);
    }
  }

  boolean test(long object) {
    try {
      return (byte) TEST.invokeExact(address, object) != 0;
    } catch (Throwable e) {
      throw failed(e);
    }
  }

  int await(long object, int flags, long nanos) {
    try {
      return (int) AWAIT.invokeExact(address, object, flags, nanos);
    } catch (Throwable e) {
      throw failed(e);
    }
  }

  void delete(long object) {
    try {
      DELETE.invokeExact(address, object);
    } catch (Throwable e) {
      throw failed(e);
    }
  }

  @SuppressWarnings("restricted")
  private static MethodHandle link(FunctionDescriptor signature) {
    return Linker.nativeLinker().downcallHandle(signature);
  }

  private static IllegalStateException failed(Throwable cause) {
    if (cause instanceof Error error) {
      throw error;
    }
    return new IllegalStateException("A call to the OpenGL driver failed", cause);
  }
}
