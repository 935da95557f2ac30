package dev.tenure.memory;

import static java.lang.foreign.MemoryLayout.PathElement.groupElement;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.tenure.memory.internal.Libc;
import dev.tenure.memory.internal.OwnedMemory;
import dev.tenure.memory.internal.Sizes;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.StructLayout;
import java.lang.invoke.MethodHandle;

/** Maps zeroed memory at an address that the caller chose. */
final class FixedMapping {
  private static final int PROT_READ_WRITE = 0x3;
  private static final int MAP_PRIVATE_ANONYMOUS = 0x22;
  private static final int MAP_FIXED_NOREPLACE = 0x100000;
  private static final long MAP_FAILED = -1;

  private static final int EPERM = 1;
  private static final int EAGAIN = 11;
  private static final int ENOMEM = 12;
  private static final int EACCES = 13;
  private static final int EEXIST = 17;
  private static final int EINVAL = 22;

  private FixedMapping() {}

  @SuppressWarnings({"restricted", "MustBeClosedChecker"}) // The result closes the arena.
  static OwnedMemory map(String operatingSystem, long address, long bytes) {
    Sizes.requireNotNegative("capacity", bytes);
    if (address == 0) {
      throw new IllegalArgumentException("address must not be 0, which is the null pointer");
    }
    if (!operatingSystem.equals("Linux")) {
      throw new UnsupportedOperationException(
          "FrameAllocator.mappedAt is supported on Linux only, not on "
              + operatingSystem
              + ". Use new FrameAllocator(capacity).");
    }
    long length = Math.max(bytes, 1);
    Arena arena = Arena.ofShared();
    mmap(address, length);
    try {
      return new OwnedMemory(
          arena,
          MemorySegment.ofAddress(address).reinterpret(bytes, arena, _ -> munmap(address, length)));
    } catch (RuntimeException | Error e) {
      munmap(address, length);
      throw e;
    }
  }

  private static void mmap(long address, long length) {
    int flags = MAP_PRIVATE_ANONYMOUS | MAP_FIXED_NOREPLACE;
    long result;
    int errno;
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment state = arena.allocate(Calls.STATE);
      result =
          (long) Calls.MMAP.invokeExact(state, address, length, PROT_READ_WRITE, flags, -1, 0L);
      errno = state.get(JAVA_INT, Calls.STATE.byteOffset(groupElement("errno")));
    } catch (Throwable e) {
      throw Libc.unchecked(e);
    }
    if (result == MAP_FAILED) {
      throw failure(address, length, errno);
    }
    if (result != address) {
      // Kernels before 4.17 take the address as a hint, and map elsewhere if it is in use.
      munmap(result, length);
      throw failure(address, length, EEXIST);
    }
  }

  private static void munmap(long address, long length) {
    try {
      Calls.MUNMAP.invokeExact(address, length);
    } catch (Throwable e) {
      throw Libc.unchecked(e);
    }
  }

  private static RuntimeException failure(long address, long length, int errno) {
    String meaning =
        switch (errno) {
          case EEXIST -> " (EEXIST): something is mapped there already";
          case EINVAL -> " (EINVAL): the address must be a multiple of the page size";
          case ENOMEM -> " (ENOMEM): the range is outside the address space, or memory is short";
          case EAGAIN -> " (EAGAIN): too much memory is locked";
          case EPERM -> " (EPERM): this process may not map that address";
          case EACCES -> " (EACCES): this process may not map that address";
          default -> "";
        };
    String message =
        "FrameAllocator cannot map %s bytes at 0x%x: mmap failed with errno %s%s"
            .formatted(length, address, errno, meaning);
    return errno == EINVAL
        ? new IllegalArgumentException(message)
        : new IllegalStateException(message);
  }

  /** Linked on first use, which only Linux reaches. */
  private static final class Calls {
    static final StructLayout STATE = Linker.Option.captureStateLayout();
    static final MethodHandle MMAP =
        Libc.function(
            "mmap",
            FunctionDescriptor.of(
                JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_INT, JAVA_INT, JAVA_INT, JAVA_LONG),
            Linker.Option.captureCallState("errno"));
    static final MethodHandle MUNMAP =
        Libc.function("munmap", FunctionDescriptor.ofVoid(JAVA_LONG, JAVA_LONG));
  }
}
