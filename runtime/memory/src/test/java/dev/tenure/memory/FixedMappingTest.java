package dev.tenure.memory;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.foreign.MemorySegment;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

class FixedMappingTest {
  /** Clear of the JVM's own ranges, and inside even a 39-bit address space. */
  private static final long ADDRESS = 0x2A_0000_0000L;

  @Test
  @EnabledOnOs(OS.LINUX)
  void aMappingIsWhereItWasAskedForAndIsNeverReplaced() {
    MemorySegment first;
    try (var frame = FrameAllocator.mappedAt(ADDRESS, 5000)) {
      first = frame.allocateOrThrow(4);
      first.set(JAVA_INT, 0, 7);
      assertThat(first.address()).isEqualTo(ADDRESS);
      assertThat(frame.capacity()).isEqualTo(5000);
      assertThatIllegalStateException()
          .isThrownBy(() -> FrameAllocator.mappedAt(ADDRESS, 16))
          .withMessageContainingAll("errno 17", "EEXIST", "0x2a00000000");
      assertThat(first.get(JAVA_INT, 0)).isEqualTo(7);
    }
    assertThatIllegalStateException().isThrownBy(() -> first.get(JAVA_INT, 0));
    try (var again = FrameAllocator.mappedAt(ADDRESS, 16)) {
      assertThat(again.allocateOrThrow(4).get(JAVA_INT, 0)).isZero();
    }
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void theFailureValueIsNeverTakenForAnAddress() {
    // Asking for -1 gets -1 back, which is also how mmap fails.
    assertThatThrownBy(() -> FrameAllocator.mappedAt(-1, 16)).hasMessageContaining("errno");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> FrameAllocator.mappedAt(ADDRESS + 1, 16))
        .withMessageContaining("EINVAL");
    assertThatIllegalStateException()
        .isThrownBy(() -> FrameAllocator.mappedAt(ADDRESS, Long.MAX_VALUE))
        .withMessageContaining("ENOMEM");
    assertThatIllegalArgumentException().isThrownBy(() -> FrameAllocator.mappedAt(0, 16));
  }

  @Test
  void otherSystemsAreToldSo() {
    assertThatThrownBy(() -> FixedMapping.map("Windows 11", ADDRESS, 16))
        .isInstanceOf(UnsupportedOperationException.class)
        .hasMessageContainingAll("Linux only", "Windows 11");
  }
}
